asl_sources += files(
  'career.c',
)
