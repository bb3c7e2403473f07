piquet_sources += files(
  'chapter.c',
  'fatigue.c',
  'pontoons.c',
  'sky.c',
  'table.c',
  'visibility.c',
)
