syw_sources += files('battlefield.c', 'courses.c', 'grip.c', 'piece.c', 'survey.c', 'table-map.c', 'terrain-art.c')
