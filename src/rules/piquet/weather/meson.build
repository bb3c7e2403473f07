piquet_sources += files(
  'art.c',
  'badge.c',
  'chapter.c',
  'fatigue.c',
  'pontoons.c',
  'settings.c',
  'sky.c',
  'table.c',
  'visibility.c',
)
