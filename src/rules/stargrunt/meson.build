stargrunt_sources = files('options.c', 'stargrunt.c', 'troops.c')
subdir('combat')
subdir('rulings')
subdir('table')
