upfront_ui_sources = files('upfront-ui.c')
subdir('cards')
subdir('ground')
