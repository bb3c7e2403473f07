piquet_ui_sources += files(
  'board.c',
  'regiment-row.c',
  'regrouping.c',
  'roster.c',
  'screens.c',
)
