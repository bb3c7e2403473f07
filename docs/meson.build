manual = custom_target(output: 'manual', depfile: 'manual.d',
  command: [python, '-B', files('html/make_manual.py'), '@OUTPUT@', '@DEPFILE@'],
  install: true, install_dir: get_option('datadir') / 'acetate')
