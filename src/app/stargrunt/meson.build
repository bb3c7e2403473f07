stargrunt_ui_sources = files('aiming.c', 'controls.c', 'forecast.c', 'interrupt-list.c', 'pad.c', 'stargrunt-ui.c')
