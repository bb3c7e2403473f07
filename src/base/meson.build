base_lib = static_library('base',
  files('clock.c', 'degrees.c', 'dice.c', 'error.c', 'field.c', 'geometry.c', 'globe.c', 'ground.c', 'id.c',
    'json-read.c', 'json-write.c', 'json.c', 'language.c', 'lattice.c', 'list-text.c',
    'message.c', 'outline.c', 'program.c', 'tile-stream.c', 'typed.c'),
  include_directories: src_includes,
  dependencies: [glib, json_glib, libm],
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_includes,
  dependencies: [glib, json_glib, libm])
