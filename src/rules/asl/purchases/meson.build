asl_sources += files(
  'purchases.c',
  'works.c',
)
