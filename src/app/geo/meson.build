geo_ui_sources = files(
  'excerpt-choice.c', 'export-dialog.c', 'geo-actions.c', 'match-dialog.c', 'overlay-files.c', 'position-task.c',
  'print-map.c',
)
