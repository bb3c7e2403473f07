stargrunt_sources += files(
  'assault.c',
  'casualties.c',
  'firing.c',
  'module.c',
  'ordeals.c',
  'shot.c',
  'weapons.c',
  'wrecks.c',
)
