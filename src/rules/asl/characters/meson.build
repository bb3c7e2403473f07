asl_sources += files(
  'build.c',
  'character.c',
  'counter.c',
  'module.c',
  'points.c',
  'ready-made.c',
  'training.c',
)
