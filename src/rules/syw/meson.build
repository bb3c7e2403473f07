syw_sources = files(
  'army.c',
  'battle.c',
  'effort.c',
  'force.c',
  'grid.c',
  'sighting.c',
  'war.c',
)
