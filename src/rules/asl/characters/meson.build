asl_sources += files(
  'build.c',
  'character.c',
)
