syw_sources += files(
  'atlas.c', 'battle-sheet.c', 'briefing.c', 'order-sheet.c', 'paper.c', 'parts.c', 'roster-sheet.c', 'will-sheet.c',
)
