piquet_sources += files(
  'battle.c',
  'chapter.c',
)
