piquet_sources += files(
  'art.c',
  'chapter.c',
  'graph.c',
  'hex-art.c',
  'hexes.c',
  'network.c',
  'path.c',
  'places.c',
  'survey.c',
  'tidy.c',
  'trace.c',
)
