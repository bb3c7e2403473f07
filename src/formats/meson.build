formats_deps = [umpire_dep, dependency('libxml-2.0', include_type: 'system'), dependency('libarchive')]

formats_lib = static_library('formats',
  files(
    'letter-heading.c',
    'letter-orders.c',
    'letter-read.c',
    'letter-values.c',
    'letter-write.c',
    'letterhead.c',
    'statement.c',
    'whole-file.c',
    'wording.c',
    'xml.c',
    'zip.c',
  ),
  dependencies: formats_deps)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: umpire_dep)
