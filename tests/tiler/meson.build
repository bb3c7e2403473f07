tiler_test_deps = [base_dep, gio, vips]
tiler_harness = static_library('tiler-harness', files('harness.c'), dependencies: tiler_test_deps)

foreach name : ['colours', 'drawings', 'formats', 'process', 'pyramid', 'real-maps', 'refusals']
  test('tiler-' + name,
    executable('test-tiler-' + name, files('test-' + name + '.c'),
      link_with: tiler_harness,
      dependencies: tiler_test_deps,
    ),
    depends: tiler,
    env: {'ACETATE_TILER': tiler.full_path(), 'LC_ALL': 'C.UTF-8'},
    protocol: 'tap',
    suite: 'tiler',
    timeout: 120,
  )
endforeach
