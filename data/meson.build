draw_map = files('samples/maps/draw.py')
map_modules = files(
  'samples/maps/cover.py',
  'samples/maps/engraving.py',
  'samples/maps/foundry.py',
  'samples/maps/geometry.py',
  'samples/maps/grid.py',
  'samples/maps/hexes.py',
  'samples/maps/inks.py',
  'samples/maps/kessler.py',
  'samples/maps/kestrel.py',
  'samples/maps/marenburg.py',
  'samples/maps/ornament.py',
  'samples/maps/plan.py',
  'samples/maps/relief.py',
  'samples/maps/scenery.py',
  'samples/maps/settlement.py',
  'samples/maps/sheet.py',
  'samples/maps/terrain.py',
  'samples/maps/traced.py',
  'samples/maps/varenne.py',
  'samples/maps/water.py',
  'samples/piquet.script',
  'samples/upfront.script',
)

# The sample maps are drawn and tiled here, so that opening a sample is only a copy.
sample_tiles = []
foreach name : ['varenne', 'kestrel', 'marenburg', 'kessler', 'foundry']
  drawing = custom_target(output: name + '.svg', command: [python, '-B', draw_map, name, '@OUTPUT@'],
    depend_files: map_modules)
  sample_tiles += custom_target(input: drawing, output: name + '.tiles', capture: true,
    command: [tiler, '@INPUT@', name in ['marenburg', 'kessler', 'foundry'] ? ['--own-size'] : []],
    # Fontconfig's leaks would stop a sanitized build; the tiler's own are looked for by its tests.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'})
endforeach

data_dep = declare_dependency(link_whole: static_library('data',
  gnome.compile_resources('data', 'data.gresource.xml', dependencies: sample_tiles), dependencies: gio))

i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: get_option('datadir') / 'applications')
i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: get_option('datadir') / 'metainfo')
i18n.merge_file(input: app_id + '.mime.xml.in', output: app_id + '.xml', po_dir: '../po',
  install: true, install_dir: get_option('datadir') / 'mime/packages')
install_data('../resources/icons/scalable/apps' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('completion/acetate-cli.sh', rename: 'acetate-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions')
gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
