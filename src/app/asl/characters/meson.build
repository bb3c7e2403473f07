asl_character_sources = files(
  'builder.c',
  'character-list.c',
  'counter-view.c',
  'name-picker.c',
  'person-pages.c',
  'skill-list.c',
  'skill-pages.c',
  'summary.c',
  'traits-page.c',
)
