# build-aux/bench builds and runs this. It reads the screen back through X11.
x11 = dependency('x11', required: false, disabler: true)
gtk_x11 = dependency('gtk4-x11', required: false, disabler: true)

executable('bench', 'bench.c', 'dispatches.c', 'floor.c', 'pan.c', 'timing.c', 'turns.c',
  dependencies: [window_dep, gtk_x11, x11],
  build_by_default: false,
)
