piquet_ui_sources += files(
  'card-table.c',
  'deck-editor.c',
  'screens.c',
)
