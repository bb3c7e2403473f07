piquet_sources += files(
  'chapter.c',
  'supply.c',
)
