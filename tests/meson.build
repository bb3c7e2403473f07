if get_option('b_sanitize') != 'none'
  sanitized = environment({
    'G_SLICE': 'always-malloc',
    'FONTCONFIG_FILE': meson.current_source_dir() / 'sanitized-fonts.conf',
  })
  # A report aborts, because the sanitizers' usual exit status, 1, is also that of an ordinary refusal.
  sanitized.prepend('ASAN_OPTIONS', 'abort_on_error=1', separator: ':')
  sanitized.prepend('UBSAN_OPTIONS', 'abort_on_error=1:halt_on_error=1:print_stacktrace=1', separator: ':')
  sanitized.prepend('LSAN_OPTIONS',
    'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'), separator: ':')
  add_test_setup('sanitized', env: sanitized, is_default: true, timeout_multiplier: 3, exclude_suites: 'slow')
endif

# The sanitizers slow these most, and other tests reach most of their code. `--suite slow` runs them all the same.
slow_tests = [
  'autoplay', 'characters', 'dispatch_secrecy', 'every_command', 'page_file', 'players', 'reports', 'samples',
  'scenario_sheet', 'asl_purchases', 'syw_sheets',
]
sanitized_window_tests = ['fog', 'printing', 'asl_purchases', 'unit_builder', 'piquet_cards', 'piquet_roads']

# These start early, so that no core is left idle while they finish.
long_tests = ['dispatch_secrecy', 'every_command', 'orders_in', 'page_file', 'players', 'reports', 'syw_sheets']

subdir('tiler')
subdir('map')
subdir('page')
subdir('project')
subdir('libexec')
subdir('engine')
subdir('fuzz')
subdir('cli')
subdir('soak')
subdir('bench')
subdir('browser')
subdir('window')
