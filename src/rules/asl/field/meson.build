asl_sources += files(
  'field.c',
  'objectives.c',
)
