model_lib = static_library('model',
  files('campaign.c', 'counter-picture.c', 'describe.c', 'entity.c', 'grid.c', 'mistake.c', 'overlay.c', 'player.c', 'shelf.c', 'table.c', 'unit.c', 'world.c'),
  dependencies: base_dep)
model_dep = declare_dependency(link_with: model_lib, dependencies: base_dep)
