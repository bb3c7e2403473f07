# The parts that need no display are apart, so that tests can link them.
map_canvas_lib = static_library('map-canvas',
  files('canvas.c', 'fan.c', 'glide.c', 'picture-layer.c', 'stroke.c', 'tile-grid.c', 'viewport.c'),
  dependencies: render_dep,
)
map_canvas_dep = declare_dependency(link_with: map_canvas_lib, dependencies: render_dep)

map_view_lib = static_library('map-view',
  files('beacon.c', 'crosshair.c', 'emblem-icon.c', 'instrument.c', 'map-gestures.c', 'map-group.c',
    'map-motion.c', 'map-navigation.c', 'map-overlay.c', 'map-view.c', 'text-colour.c'),
  dependencies: [gtk, map_canvas_dep],
)
map_view_dep = declare_dependency(link_with: map_view_lib, dependencies: [gtk, map_canvas_dep])
