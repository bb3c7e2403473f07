# Test programs find the tiler here, in ../libexec, as an installed program does.
test_tiler = custom_target(input: tiler, output: 'acetate-tiler', command: ['cp', '@INPUT@', '@OUTPUT@'])
