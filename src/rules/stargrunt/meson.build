stargrunt_sources = files('options.c', 'stargrunt.c', 'troops.c')
subdir('rulings')
subdir('table')
