marks_sources = files(
  'grid-task.c', 'mark-bar.c', 'mark-editor.c', 'mark-menus.c', 'mark-pictures.c', 'mark-tools.c', 'pencil.c',
  'ruler-bar.c', 'ruler.c', 'tracer.c',
)
