gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')

subdir('map')
subdir('print')

window_deps = [adwaita, office_dep, rules_dep, map_view_dep]
window_lib = static_library('window',
  print_sources,
  files(
    'asl/asl-ui.c',
    'asl/element-dialog.c',
    'asl/order-form.c',
    'asl/scenario-form.c',
    'forms/card-view.c',
    'forms/dialog.c',
    'forms/die-view.c',
    'forms/drawing-view.c',
    'forms/form.c',
    'forms/overrule-dialog.c',
    'forms/own-dice-dialog.c',
    'forms/widgets.c',
    'panels/decision-form.c',
    'panels/forces-panel.c',
    'panels/journal-panel.c',
    'panels/map-panel.c',
    'panels/overlays-panel.c',
    'panels/panel.c',
    'panels/selection-bar.c',
    'panels/setup.c',
    'panels/today-panel.c',
    'panels/unit-line.c',
    'registry.c',
    'room/actions.c',
    'room/ask.c',
    'room/import-dialog.c',
    'room/menus.c',
    'room/placing-task.c',
    'room/room.c',
    'room/scale-task.c',
    'syw/battlefield-editor.c',
    'syw/battlefield-overview.c',
    'syw/battlefield-view.c',
    'syw/battlefield-window.c',
    'window/application.c',
    'window/new-campaign-dialog.c',
    'window/room-page.c',
    'window/rules-desk.c',
    'window/start-page.c',
    'window/window.c',
  ),
  dependencies: window_deps,
)
window_dep = declare_dependency(link_with: window_lib, dependencies: [window_deps, window_resources_dep, data_dep])

app = executable('acetate', 'main.c', dependencies: window_dep, install: true)
