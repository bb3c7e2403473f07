asl_sources += files(
  'contact-range.c',
  'doctoring.c',
  'field.c',
  'getting-lost.c',
  'going.c',
  'hazards.c',
  'mishaps.c',
  'objectives.c',
  'players.c',
  'range-ruling.c',
  'shown.c',
)
