# The sanitizers see a page being made in the command line's tests, and have nothing to say about a browser.
if get_option('b_sanitize') == 'none'
  test('browser-page', python,
    args: ['-B', files('../tap_runner.py', 'test_page.py')],
    depends: [cli, tiler],
    env: {'ACETATE_CLI': cli.full_path(), 'PYTHONPATH': meson.current_source_dir() / '../cli'},
    protocol: 'tap',
    suite: 'browser',
    timeout: 600,
    priority: 5,
  )
endif
