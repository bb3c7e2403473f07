asl_sources += files(
  'career.c',
  'careers.c',
  'casualty.c',
  'distinction.c',
  'health.c',
  'service.c',
)
