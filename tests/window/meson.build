foreach name : [
  'bad_input', 'belief_screens', 'careers', 'character_builder', 'fog', 'main_job', 'map_tools', 'orders_board',
  'post', 'printing', 'rulings', 'table_maps', 'unit_builder',
  'timeline',
  'geography',
  'asl_campaign', 'asl_field', 'asl_purchases',
  'stargrunt',
  'syw_campaign', 'syw_screens',
  'counters', 'display_scale', 'marks',
  'stargrunt_desk',
  'piquet_battle', 'piquet_campaign', 'piquet_cards', 'piquet_intelligence', 'piquet_roads', 'piquet_roster',
  'piquet_supply',
]
  test('window-' + name.replace('_', '-'), python,
    args: ['-B', files('../tap_runner.py', 'test_' + name + '.py')],
    depends: [app, cli, tiler],
    env: {'ACETATE': app.full_path(), 'ACETATE_CLI': cli.full_path(),
      'ACETATE_SCREENSHOTS': meson.project_build_root() / 'meson-logs'},
    protocol: 'tap',
    suite: name in sanitized_window_tests ? 'window' : ['window', 'slow'],
    timeout: 600,
    priority: 10,
  )
endforeach
