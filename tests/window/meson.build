foreach name : [
  'main_job', 'map_tools', 'rulings', 'fog', 'bad_input', 'printing',
  'asl_campaign', 'asl_field',
  'character_builder',
  'unit_builder',
  'syw_campaign', 'syw_screens', 'table_maps',
  'asl_purchases',
  'careers',
  'post', 'orders_board', 'belief_screens',
]
  test('window-' + name.replace('_', '-'), python,
    args: ['-B', files('../tap_runner.py', 'test_' + name + '.py')],
    depends: [app, cli, tiler],
    env: {'ACETATE': app.full_path(), 'ACETATE_CLI': cli.full_path(),
      'ACETATE_SCREENSHOTS': meson.project_build_root() / 'meson-logs'},
    protocol: 'tap',
    suite: name in slow_tests ? ['window', 'slow'] : 'window',
    timeout: 600,
    priority: 10,
  )
endforeach
