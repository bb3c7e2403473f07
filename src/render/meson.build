render_deps = [
  view_dep, gio, dependency('cairo'), dependency('cairo-pdf'), dependency('pangocairo'), dependency('librsvg-2.0'),
  dependency('libjpeg'), dependency('libpng'), dependency('cairo-svg'),
]
render_sources = files('underlay.c', 'unhinted.c', 'document-text.c', 'drawing-painter.c', 'excerpt.c', 'sink.c')
subdir('map')
subdir('page')
subdir('web')

render_lib = static_library('render', render_sources, c_pch: '../base/pch/base-pch.h', dependencies: render_deps)
render_dep = declare_dependency(link_with: render_lib, dependencies: [render_deps, symbols_dep])
