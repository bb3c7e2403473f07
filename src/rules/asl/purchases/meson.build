asl_sources += files(
  'purchases.c',
)
