cli = executable('acetate-cli',
  files('describe.c', 'desk.c', 'keeping.c', 'main.c', 'output.c', 'playing.c', 'post.c', 'reading.c', 'show.c'),
  dependencies: [office_dep, rules_dep, data_dep],
  install: true,
)
