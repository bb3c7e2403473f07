# Nothing refers to a resource's object file, so each is linked whole.
symbols_dep = declare_dependency(link_whole: static_library('symbols',
  gnome.compile_resources('symbols', 'symbols.gresource.xml'), dependencies: gio))

window_resources_dep = declare_dependency(link_whole: static_library('window-resources',
  gnome.compile_resources('window', 'window.gresource.xml', source_dir: ['.', '..']), dependencies: gio))

page_resources_dep = declare_dependency(link_whole: static_library('page-resources',
  gnome.compile_resources('page', 'page.gresource.xml'), dependencies: gio))
