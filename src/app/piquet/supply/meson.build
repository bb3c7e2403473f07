piquet_ui_sources += files(
  'forms.c',
  'overview.c',
  'screens.c',
)
