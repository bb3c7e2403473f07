formats_lib = static_library('formats',
  files(
    'letter-heading.c',
    'letter-orders.c',
    'letter-read.c',
    'letter-values.c',
    'letter-write.c',
    'letterhead.c',
    'statement.c',
    'wording.c',
  ),
  dependencies: umpire_dep)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: umpire_dep)
