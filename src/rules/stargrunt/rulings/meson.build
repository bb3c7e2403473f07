stargrunt_sources += files(
  'assault.c',
  'fire.c',
  'interrupts.c',
  'ladder.c',
  'movement.c',
  'nerve.c',
  'parts.c',
  'snipers.c',
  'terms.c',
  'vehicles.c',
)
