stargrunt_ui_sources = files('aiming.c', 'forecast.c', 'interrupt-list.c', 'pad.c', 'stargrunt-ui.c')
