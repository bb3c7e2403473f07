foreach page : ['acetate.1', 'acetate-cli.1', 'acetate-tiler.1']
  custom_target(input: page + '.in', output: page, capture: true,
    command: [python, '-B', files('fill_in.py'), cli, '@INPUT@'],
    install: true, install_dir: get_option('mandir') / 'man1')
endforeach
