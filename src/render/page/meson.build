render_sources += files(
  'banner.c', 'boards.c', 'counter-rows.c', 'fields.c', 'figures.c', 'furniture.c', 'galley.c', 'ink.c',
  'map-block.c', 'page-set.c', 'pagination.c', 'passage.c', 'prose.c', 'strip.c', 'strip-painter.c', 'table.c',
  'track.c', 'poster.c', 'write-ins.c',
)
