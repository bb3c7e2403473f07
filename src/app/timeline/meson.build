timeline_sources = files('history-dialog.c', 'moment-view.c', 'timeline-bar.c')
