office_lib = static_library('office',
  files(
    'dispatch.c',
    'files.c',
    'glimpse.c',
    'import.c',
    'orders.c',
    'page/forms.c',
    'page/map.c',
    'page/press.c',
    'page/words.c',
    'report.c',
    'sheets.c',
  ),
  c_pch: '../base/pch/base-pch.h',
  dependencies: [engine_dep, formats_dep, render_dep, rules_dep, dependency('gio-unix-2.0')])
office_dep = declare_dependency(link_with: office_lib,
  dependencies: [engine_dep, formats_dep, page_resources_dep, render_dep, rules_dep])
