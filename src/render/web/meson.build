render_sources += files('document-html.c', 'html.c', 'images.c', 'svg.c')
