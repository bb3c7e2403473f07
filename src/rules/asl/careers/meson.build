asl_sources += files(
  'career.c',
  'careers.c',
  'casualty.c',
  'distinction.c',
  'health.c',
  'personnel.c',
  'promotion.c',
  'service-record.c',
  'service.c',
)
