upfront_ui_sources += files(
  'ground-ui.c',
  'marking-task.c',
  'move-task.c',
  'result-dialog.c',
  'works-task.c',
)
