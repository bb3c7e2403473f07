soak_player = executable('play', 'play.c', dependencies: [office_dep, rules_dep, data_dep])

foreach name, suite : {'Soak': 'soak', 'Year': ['soak', 'slow']}
  test(name.to_lower(), python,
    args: ['-B', files('../tap_runner.py', 'test_soak.py'), name],
    depends: [cli, soak_player],
    env: {'ACETATE_BUILD': meson.project_build_root()},
    protocol: 'tap',
    suite: suite,
    timeout: 300,
    priority: 5,
  )
endforeach
