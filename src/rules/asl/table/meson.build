asl_sources += files(
  'attempt.c',
  'game.c',
  'heroics.c',
)
