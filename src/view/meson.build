view_lib = static_library('view', files('document.c', 'scene.c'), dependencies: base_dep)
view_dep = declare_dependency(link_with: view_lib, dependencies: base_dep)
