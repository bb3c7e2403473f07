piquet_ui_sources += files(
  'honours-dialog.c',
  'result-dialog.c',
  'screens.c',
)
