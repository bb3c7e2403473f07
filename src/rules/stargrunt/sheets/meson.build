stargrunt_sources += files(
  'dice-chart.c',
  'dice-sheet.c',
  'reference.c',
  'roster.c',
  'setup.c',
  'sheets.c',
)
