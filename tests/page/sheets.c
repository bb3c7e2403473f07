#include "sheets.h"

#define BLUE 0x1c4f9cU
#define OLIVE 0xcbd99bU

AcDocument *
ac_sheet_new (const char *title, const char *copy)
{
  AcDocument *document = ac_document_new ();

  document->title = g_strdup (title);
  document->copy = g_strdup (copy);
  document->footer = g_strdup ("The Varenne Crossing · day 2");
  document->colour = BLUE;
  document->time = AC_SHEET_TIME;
  return document;
}

AcBlock *
ac_sheet_add_map (GPtrArray *blocks)
{
  char no_picture[] = "";
  AcGround ground = { no_picture, 1000, 1000, .metres_per_pixel = 10, .calibrated = true, .grid = true };
  AcBlock *map = ac_blocks_add (blocks, AC_BLOCK_MAP, NULL);

  map->scene = ac_scene_new (&ground);
  map->area = (AcRect){ 3000, 3000, 4000, 3000 };
  ac_scene_add_shape (map->scene, AC_SHAPE_ARROW, BLUE, (AcPoint[]){ { 3900, 4400 }, { 5000, 4600 } }, 2);
  ac_scene_add_counter (map->scene, (AcPoint){ 3700, 4400 }, (AcEmblem){ "infantry", .colour = BLUE }, "1/314 Inf");
  return map;
}

static void
add_briefing (GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, "Situation");
  ac_blocks_add_paragraph (blocks, NULL,
                           "1/314 Inf (Capt. Harlan) makes a Hasty Attack on Varenne, where the only bridge for ten "
                           "miles is still standing. Patrols report about 240 BPV dug in beyond the river, and no "
                           "vehicles. The battalion has marched all night in the rain, has had no word from its "
                           "flanks, and is partly surprised.");
  ac_blocks_add (blocks, AC_BLOCK_HEADING, "Victory conditions");
  ac_blocks_add_paragraph (blocks, "The Allies win",
                           "if they exit at least 168 BPV (60%% of 280) off the east edge by the end of turn 10, or if "
                           "they hold the church in Varenne and both ends of the bridge at game end. Prisoners count "
                           "double. Any other result is a German victory, as is the loss of the bridge to demolition.");
  ac_blocks_add (blocks, AC_BLOCK_HEADING, "Boards");
  ac_blocks_add_paragraph (blocks, NULL,
                           "Three boards, long edges joined, from west to east. There are 30 hexes to cross.");

  AcBlock *boards = ac_blocks_add (blocks, AC_BLOCK_BOARDS, NULL);
  boards->count = 3;
  boards->upright = true;
  ac_block_add_item (boards, "4", "farmland");
  ac_block_add_item (boards, "3", "village");
  ac_block_add_item (boards, "7", "river");
}

static void
add_counters (GPtrArray *blocks)
{
  static const struct
  {
    const char *label, *text;
    int count;
  } pieces[] = {
    { "1st line", "6-6-6", 21 }, { "2nd line", "5-4-6", 4 },      { "Capt. Harlan", "9-1", 1 },
    { "Sgt Ruiz", "8-1", 1 },    { "leader", "8-0", 2 },          { "leader", "7-0", 1 },
    { "MG", "MMG", 3 },          { "rocket", "BAZ", 3 },          { "mortar", "60mm", 2 },
    { "tank", "M4", 2 },         { "captured", "PzKpfw IVH", 1 }, { "radio", "OBA 81", 1 },
  };
  AcBlock *counters = ac_blocks_add (blocks, AC_BLOCK_COUNTERS, NULL);

  counters->colour = OLIVE;
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    ac_block_add_item (counters, pieces[i].label, "%s", pieces[i].text)->count = pieces[i].count;
}

static void
add_force (GPtrArray *blocks)
{
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, "1st Battalion, 314th Infantry");

  banner->colour = BLUE;
  ac_block_add_item (banner, "ELR", "3");
  ac_block_add_item (banner, "SAN", "2");
  ac_block_add_item (banner, "BPV", "280");
  ac_blocks_add_paragraph (blocks, "Enter on turn 1",
                           "along the west edge. The tanks and the radio are attached for this scenario, as "
                           "reinforcements, and the referee warns you one turn before they arrive. Up to one squad in "
                           "ten may be deployed into half-squads before play, and any leader may set up with them.");
  add_counters (blocks);

  AcBlock *fields = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  ac_block_add_item (fields, "Posture", "Hasty Attack");
  ac_block_add_item (fields, "Fatigue", "Tired");
  ac_block_add_item (fields, "Ammunition", "Normal");
  ac_block_add_item (fields, "Artillery", "One 81 mm module");
}

static void
add_rules (GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, "Special rules");
  AcBlock *list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
  ac_block_add_item (list, "Weather.", "Overcast, with no wind at start.");
  ac_block_add_item (list, "Surprise.",
                     "The Allies are partly surprised: they set up first, and the enemy may have concealed and hidden "
                     "units anywhere east of the river.");
  ac_block_add_item (list, NULL, "The river is deep, with a moderate current flowing south.");
  ac_block_add_item (list, NULL, "The bridge is of stone, and has two lanes.");
  ac_block_add_item (list, "Heroics.", "Each player character may attempt three. A failed task check pins the leader.");

  AcBlock *ticks = ac_blocks_add (blocks, AC_BLOCK_TICKS, NULL);
  ac_block_add_item (ticks, "Capt. Harlan", "%s", "")->count = 3;
  ac_block_add_item (ticks, "Sgt Ruiz", "%s", "")->count = 3;
}

static void
add_result_form (GPtrArray *blocks)
{
  static const char *const labels[] = {
    "Squads lost",          "Leaders lost or wounded", "Weapons lost", "CVP on the board at game end",
    "Enemy CVP eliminated", "Victory conditions met?",
  };

  ac_blocks_add (blocks, AC_BLOCK_HEADING, "Result, to hand back to the referee");
  AcBlock *blanks = ac_blocks_add (blocks, AC_BLOCK_BLANKS, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    ac_block_add_item (blanks, labels[i], "%s", "");
}

AcDocument *
ac_sheet_new_scenario (const char *copy)
{
  AcDocument *document = ac_sheet_new ("The Bridge at Varenne", copy);

  document->subtitle = g_strdup ("The Varenne Crossing · scenario 3 · 14 July 1944, 09:40 · Overcast, daylight");
  add_briefing (ac_sheet_add_map (document->blocks)->beside);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, "Turn record");

  AcBlock *track = ac_blocks_add (document->blocks, AC_BLOCK_TRACK, NULL);
  track->count = 10;
  ac_block_add_item (track, "Allies", "set up first");
  ac_block_add_item (track, "Allies", "move first");
  add_force (document->blocks);
  add_rules (document->blocks);
  add_result_form (document->blocks);
  return document;
}

char *
ac_sheet_words (const char *prefix, int count)
{
  GString *words = g_string_new (NULL);

  for (int i = 1; i <= count; i++)
    g_string_append_printf (words, "%s%s%04d", i > 1 ? " " : "", prefix, i);
  return g_string_free (words, FALSE);
}
