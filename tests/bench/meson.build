# build-aux/bench builds and runs this. It reads the screen back through X11.
x11 = dependency('x11', required: false, disabler: true)
gtk_x11 = dependency('gtk4-x11', required: false, disabler: true)

empty_window = executable('empty-window', 'empty-window.c',
  dependencies: dependency('libadwaita-1'),
  build_by_default: false,
)

executable('bench',
  'bench.c', 'crowd.c', 'dispatches.c', 'figures.c', 'files.c', 'floor.c', 'forces.c', 'growth.c', 'import.c', 'map.c',
  'start.c', 'timing.c', 'turns.c',
  c_args: [
    '-DACETATE_PROGRAM="@0@"'.format(app.full_path()),
    '-DCLI_PROGRAM="@0@"'.format(cli.full_path()),
    '-DEMPTY_WINDOW_PROGRAM="@0@"'.format(empty_window.full_path()),
  ],
  dependencies: [window_dep, gtk_x11, x11],
  link_depends: [app, cli, empty_window, tiler],
  build_by_default: false,
)
