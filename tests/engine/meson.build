engine_test_game = static_library('engine-test-game', files('game.c'), dependencies: [engine_dep, rules_dep])

foreach name : ['amending', 'autoplay', 'battlefields', 'big-worlds', 'fog', 'import', 'json', 'letters', 'messages',
  'migrating', 'mishaps', 'open-file', 'random-commands', 'rehearsal', 'symbols', 'tables']
  test('engine-' + name,
    executable('test-engine-' + name, files('test-' + name + '.c'),
      link_with: engine_test_game,
      dependencies: [office_dep, rules_dep, data_dep, dependency('sqlite3')],
    ),
    depends: test_tiler,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach
