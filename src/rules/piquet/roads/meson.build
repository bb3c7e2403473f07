piquet_sources += files(
  'chapter.c',
)
