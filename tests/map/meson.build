map_fixtures = static_library('map-fixtures', 'fixtures.c', dependencies: map_canvas_dep)

foreach name : ['fingerprint', 'folding', 'glide', 'layout', 'marks', 'painting', 'picture', 'viewport']
  test('map-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: map_fixtures, dependencies: map_canvas_dep),
    protocol: 'tap',
    suite: 'map',
  )
endforeach

test('map-grid-scene',
  executable('test-grid-scene', 'grid-campaign.c', 'test-grid-scene.c', dependencies: [office_dep, rules_dep, data_dep]),
  protocol: 'tap',
  suite: 'map',
)
