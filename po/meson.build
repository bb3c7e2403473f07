# "meson compile acetate-pot" writes the template, and "acetate-update-po" merges it into the translations.
xgettext_options = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=ngettext:1,2',
  '--keyword=AC_PLURAL:1,2',
  '--flag=ac_message:1:c-format',
  '--flag=N_:1:pass-c-format',
]

# Adding a source changes a meson.build, which runs this again.
translatable = run_command(python, files('list_sources.py'), check: true).stdout().strip().split('\n')

i18n.gettext('acetate', args: xgettext_options + translatable)
