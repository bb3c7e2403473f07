upfront_sources = files('upfront.c')
subdir('cards')
subdir('ground')
