piquet_sources += files(
  'accounts.c',
  'chapter.c',
  'dice.c',
  'groups.c',
  'regiment.c',
  'roster.c',
  'stands.c',
)
