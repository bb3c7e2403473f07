foreach name : [
  'every_command', 'scenario_sheet', 'battles', 'samples', 'secrecy', 'battle_rulings', 'daily_rulings', 'dice', 'files',
  'interface', 'languages', 'maps', 'marching', 'odds', 'real_files', 'refusals', 'scripts',
  'page_file',
  'asl_field', 'asl_scouting', 'asl_operation',
  'asl_purchases',
  'belief', 'couriers', 'free_orders', 'autoplay', 'rolling_off',
  'asl_units',
  'syw_sheets',
  'careers', 'at_the_table',
  'dispatch_secrecy', 'reports',
  'syw_map', 'syw_forces', 'syw_marches', 'syw_battles', 'syw_secrecy', 'syw_umpire',
  'syw_staff', 'players', 'orders_in',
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
