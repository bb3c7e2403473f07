piquet_sources += files(
  'chapter.c',
  'graph.c',
  'hexes.c',
  'network.c',
  'path.c',
  'places.c',
  'survey.c',
  'tidy.c',
  'trace.c',
)
