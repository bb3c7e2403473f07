help_sources = files('about.c', 'manual.c', 'tour-stops.c', 'tour.c')
