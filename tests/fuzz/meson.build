fuzz_deps = [office_dep, rules_dep, data_dep, dependency('sqlite3')]
fuzz_targets = static_library('fuzz-targets', files('imported.c', 'stored.c', 'targets.c'),
  c_args: '-DKEPT_FILES="@0@"'.format(meson.project_source_root() / 'tests/formats/1'),
  link_with: engine_test_game, dependencies: fuzz_deps)

test('fuzz-replay',
  executable('fuzz-replay', 'replay.c', c_args: '-DINPUTS="@0@"'.format(meson.current_source_dir() / 'inputs'),
    link_with: fuzz_targets, dependencies: fuzz_deps),
  protocol: 'tap', suite: 'engine', timeout: 120)

# build-aux/fuzz builds this, with clang.
executable('fuzzer', 'fuzzer.c', link_args: '-fsanitize=fuzzer', link_with: fuzz_targets, dependencies: fuzz_deps,
  build_by_default: false)
