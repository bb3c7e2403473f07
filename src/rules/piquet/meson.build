piquet_sources = files(
  'cards.c',
  'options.c',
  'piquet.c',
)
subdir('battle')
subdir('forces')
subdir('intelligence')
subdir('politics')
subdir('roads')
subdir('staff')
subdir('supply')
subdir('turn')
subdir('weather')
