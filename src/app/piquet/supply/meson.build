piquet_ui_sources += files(
  'screens.c',
)
