vips = dependency('vips', version: '>= 8.13', include_type: 'system')

tiler = executable('acetate-tiler',
  files('colour.c', 'format.c', 'main.c', 'picture.c', 'pyramid.c', 'svg-page.c', 'tile-writer.c'),
  dependencies: [base_dep, vips, dependency('libjpeg')],
  install: true,
  install_dir: get_option('libexecdir'),
)
