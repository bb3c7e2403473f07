syw_sources = files(
  'army.c',
  'art/blocks.c',
  'art/markings.c',
  'art/period-map.c',
  'art/plate.c',
  'art/will-chart.c',
  'battle.c',
  'effort.c',
  'force.c',
  'grid.c',
  'scene.c',
  'sighting.c',
  'war.c',
)
subdir('battlefield')
