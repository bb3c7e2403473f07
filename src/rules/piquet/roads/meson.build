piquet_sources += files(
  'chapter.c',
  'graph.c',
  'network.c',
  'path.c',
)
