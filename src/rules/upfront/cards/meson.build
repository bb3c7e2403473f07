upfront_sources += files(
  'cards.c',
  'state.c',
)
