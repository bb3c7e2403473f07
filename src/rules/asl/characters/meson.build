asl_sources += files(
  'audit.c',
  'build.c',
  'character.c',
  'counter.c',
  'editing.c',
  'group.c',
  'module.c',
  'points.c',
  'portrait.c',
  'ready-made.c',
  'sheet.c',
  'training.c',
)
