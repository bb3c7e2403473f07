piquet_sources += files(
  'chapter.c',
  'gathering.c',
  'reveal.c',
  'rulings.c',
  'settings.c',
  'sightings.c',
  'tidings.c',
)
