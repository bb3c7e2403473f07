asl_sources += files(
  'catalogue.c',
  'standard.c',
)
