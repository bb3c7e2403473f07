umpire_lib = static_library('umpire',
  files('agenda.c', 'authority.c', 'card.c', 'choices.c', 'cup.c', 'orbat.c', 'ruling.c', 'sheets.c', 'system.c', 'umpire.c'),
  dependencies: view_dep)
umpire_dep = declare_dependency(link_with: umpire_lib, dependencies: view_dep)
