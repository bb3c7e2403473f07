asl_sources += files(
  'accounts.c',
  'aftermath.c',
)
