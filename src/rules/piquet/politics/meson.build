piquet_sources += files(
  'chapter.c',
  'purses.c',
  'recruiting.c',
  'stealing.c',
)
