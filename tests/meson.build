subdir('tiler')
subdir('map')
subdir('page')
