asl_sources += files(
  'catalogue.c',
  'leaders.c',
  'loans.c',
  'standard.c',
  'units.c',
)
