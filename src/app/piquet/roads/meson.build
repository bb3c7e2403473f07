piquet_ui_sources += files(
  'order-form.c',
  'screens.c',
  'survey-sketch.c',
  'survey-task.c',
)
