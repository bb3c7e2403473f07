upfront_ui_sources = files('upfront-ui.c')
subdir('ground')
