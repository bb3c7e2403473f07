print_sources = files('page-preview.c', 'print-job.c', 'print-name.c', 'print-window.c')
