keeping_sources = files('backups-dialog.c', 'branching.c', 'errands.c', 'template-dialog.c')
