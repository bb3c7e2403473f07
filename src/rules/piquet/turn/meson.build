piquet_sources += files(
  'actions.c',
  'chapter.c',
  'commands.c',
  'deck.c',
  'initiative.c',
  'march.c',
  'orders.c',
  'plan.c',
  'play.c',
  'staff-error.c',
  'telling.c',
  'turn.c',
)
