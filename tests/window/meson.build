# Debian's own Python is the one that has the accessibility bindings.
foreach name : ['main_job', 'map_tools', 'rulings', 'fog', 'belief_screens', 'bad_input', 'printing', 'table_maps', 'syw_screens', 'post', 'syw_campaign']
  test('window-' + name.replace('_', '-'), find_program('/usr/bin/python3', 'python3'),
    args: ['-B', files('../tap_runner.py', 'test_' + name + '.py')],
    depends: [app, cli, tiler],
    env: {'ACETATE': app.full_path(), 'ACETATE_CLI': cli.full_path()},
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
    priority: 10,
  )
endforeach
