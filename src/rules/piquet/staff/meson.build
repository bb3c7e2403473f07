piquet_sources += files(
  'appreciation.c',
  'chapter.c',
  'goals.c',
)
