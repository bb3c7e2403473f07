# build-aux/update-translations writes the template, and merges it into the translations.
catalogues = i18n.gettext('acetate')[0]
