upfront_ui_sources += files('cards-ui.c', 'day-view.c', 'offer-list.c', 'planning-dialog.c', 'play-task.c', 'tray.c')
