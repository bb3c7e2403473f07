piquet_ui_sources += files(
  'screens.c',
  'survey-sketch.c',
  'survey-task.c',
)
