view_lib = static_library('view',
  files('card-art.c', 'chart.c', 'command-view.c', 'document.c', 'drawing.c', 'map-scene.c', 'mark-scene.c',
    'scene.c', 'view.c'),
  dependencies: model_dep)
view_dep = declare_dependency(link_with: view_lib, dependencies: model_dep)
