stargrunt_sources += files(
  'counters.c',
  'declared.c',
  'deeds.c',
  'forbidden.c',
  'hiding.c',
  'interrupts.c',
  'moves.c',
  'muster.c',
  'orbat.c',
  'staff.c',
  'table.c',
  'turns.c',
)
