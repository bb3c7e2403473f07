engine_lib = static_library('engine',
  files('autoplay.c', 'check.c', 'desk.c', 'history.c', 'journal.c', 'keeping.c', 'odds.c', 'open.c', 'past.c', 'pictures.c', 'player-file.c', 'post.c',
    'request.c', 'retelling.c', 'run.c', 'script.c', 'tables.c', 'templates.c'),
  c_pch: '../base/pch/base-pch.h',
  dependencies: [umpire_dep, store_dep, gio])
engine_dep = declare_dependency(link_with: engine_lib, dependencies: [umpire_dep, gio])
