foreach name : [
  'at_the_table', 'autoplay', 'battle_rulings', 'battles', 'belief', 'careers', 'characters', 'couriers',
  'daily_rulings', 'dice', 'dispatch_secrecy', 'every_command', 'files', 'free_orders', 'interface', 'languages',
  'maps', 'marching', 'odds', 'orders_in', 'page_file', 'players', 'real_files', 'refusals', 'reports', 'rolling_off',
  'samples', 'scenario_sheet', 'scripts', 'secrecy',
  'counters',
  'map_export', 'map_position', 'overlay_files',
  'history', 'house_rules', 'keeping',
  'asl_conventions', 'asl_field', 'asl_later_days', 'asl_nights', 'asl_operation', 'asl_purchases', 'asl_results',
  'asl_scouting', 'asl_two_operations', 'asl_units',
  'syw_battles', 'syw_forces', 'syw_map', 'syw_marches', 'syw_secrecy', 'syw_sheets', 'syw_staff', 'syw_umpire',
  'piquet_battle', 'piquet_forces', 'piquet_intelligence', 'piquet_options', 'piquet_roads', 'piquet_staff',
  'piquet_supply', 'piquet_turn', 'piquet_weather',
]
  test('cli-' + name.replace('_', '-'), python,
    args: ['-B', files('../tap_runner.py', 'test_' + name + '.py')],
    depends: [cli, tiler],
    env: {'ACETATE_CLI': cli.full_path()},
    protocol: 'tap',
    suite: name in slow_tests ? ['cli', 'slow'] : 'cli',
    timeout: 300,
    priority: name in long_tests ? 5 : 0,
  )
endforeach
