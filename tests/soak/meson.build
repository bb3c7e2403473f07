soak_player = executable('play', 'play.c', dependencies: [office_dep, rules_dep, data_dep])

test('soak', python,
  args: ['-B', files('../tap_runner.py', 'test_soak.py')],
  depends: [cli, soak_player],
  env: {'ACETATE_BUILD': meson.project_build_root()},
  protocol: 'tap',
  suite: 'soak',
  timeout: 300,
  priority: 5,
)
