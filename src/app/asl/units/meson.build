asl_units_sources = files(
  'attach-dialog.c',
  'commander-page.c',
  'counter-dialog.c',
  'element-dialog.c',
  'force-page.c',
  'force-steps.c',
  'nation-dialog.c',
  'parts.c',
  'strength-dialog.c',
  'tables-dialog.c',
  'tiles.c',
  'units-ui.c',
)
