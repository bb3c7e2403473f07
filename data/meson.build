draw_map = files('samples/maps/draw.py')
map_modules = files(
  'samples/maps/cover.py',
  'samples/maps/geometry.py',
  'samples/maps/grid.py',
  'samples/maps/inks.py',
  'samples/maps/kestrel.py',
  'samples/maps/plan.py',
  'samples/maps/relief.py',
  'samples/maps/settlement.py',
  'samples/maps/sheet.py',
  'samples/maps/terrain.py',
  'samples/maps/varenne.py',
  'samples/maps/water.py',
)

# The sample maps are drawn and tiled here, so that opening a sample is only a copy.
sample_tiles = []
foreach name : ['varenne', 'kestrel']
  drawing = custom_target(output: name + '.svg', command: [python, '-B', draw_map, name, '@OUTPUT@'],
    depend_files: map_modules)
  sample_tiles += custom_target(input: drawing, output: name + '.tiles', command: [tiler, '@INPUT@'], capture: true)
endforeach

data_dep = declare_dependency(link_whole: static_library('data',
  gnome.compile_resources('data', 'data.gresource.xml', dependencies: sample_tiles), dependencies: gio))
