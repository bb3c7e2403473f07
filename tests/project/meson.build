foreach name : ['count_cases', 'install', 'layout', 'translation']
  test('project-' + name.replace('_', '-'), python,
    args: files('../tap_runner.py', 'test_' + name + '.py'),
    env: {'ACETATE_BUILD_ROOT': meson.project_build_root()},
    protocol: 'tap',
    suite: 'project',
    timeout: 300,
  )
endforeach
