base_lib = static_library('base',
  files('error.c', 'geometry.c', 'ground.c', 'id.c', 'tile-stream.c'),
  include_directories: src_includes,
  dependencies: [glib, json_glib, libm],
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_includes,
  dependencies: [glib, json_glib, libm])
