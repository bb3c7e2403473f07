/* The scenario setup sheet. It prints whichever parts the view holds: one for a side, both for the referee. */
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/purchases/sheet.h"
#include "rules/asl/wording.h"

#define MAP_MARGIN_METRES 1100

/* The attacker's comes first. */
static GPtrArray *
parts_of (const AcView *view, const char *name)
{
  GPtrArray *parts = g_ptr_array_new ();

  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    if (part->ready && g_str_equal (part->scenario.name, name))
      g_ptr_array_insert (parts, part->entity.side == part->scenario.attacker ? 0 : -1, (gpointer) part);
  return parts;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const AcScenario *first = &(*(const AcPart *const *) a)->scenario;
  const AcScenario *second = &(*(const AcPart *const *) b)->scenario;

  return first->turn != second->turn   ? first->turn - second->turn
         : first->time != second->time ? first->time - second->time
                                       : strcmp (first->name, second->name);
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  g_autoptr (GPtrArray) parts = ac_world_list (view->world, &ac_part_kind);

  g_ptr_array_sort (parts, compare_times);
  for (guint i = 0; i < parts->len; i++)
    {
      const AcPart *part = parts->pdata[i];
      if (part->ready && (view->audience != AC_REFEREE || part->entity.side == part->scenario.attacker))
        {
          AcSheet *sheet = ac_sheets_add (sheets, &ac_scenario_sheet, g_strdup (part->scenario.name),
                                          g_strdup (part->scenario.title), part->entity.id);

          sheet->when = g_strdup_printf (_ ("day %d, %s"), part->scenario.turn, ac_clock (part->scenario.time).text);
          sheet->battle_turn = part->scenario.turn;
        }
    }
}

static void
add_taken_paragraph (GPtrArray *blocks, const char *lead, char *text)
{
  ac_blocks_add_paragraph (blocks, lead, "%s", text);
  g_free (text);
}

static void
draw_positions (const AcView *view, const GPtrArray *parts, AcBlock *map)
{
  const AcPart *first = parts->pdata[0];
  const AcScenario *scenario = &first->scenario;

  map->scene = ac_scene_of_ground (view, first->entity.map);
  map->area = (AcRect){
    MIN (first->at.x, first->enemy_at.x) - MAP_MARGIN_METRES,
    MIN (first->at.y, first->enemy_at.y) - MAP_MARGIN_METRES,
    abs (first->at.x - first->enemy_at.x) + 2 * MAP_MARGIN_METRES,
    abs (first->at.y - first->enemy_at.y) + 2 * MAP_MARGIN_METRES,
  };
  for (guint i = 0; i < parts->len; i++)
    {
      const AcPart *part = parts->pdata[i];
      AcEmblem emblem = ac_emblem (view, part->entity.side, part->symbol, part->size);

      if (ac_point_is_set (part->objective))
        ac_scene_add_shape (map->scene, AC_SHAPE_ARROW, emblem.colour, (AcPoint[]){ part->at, part->objective }, 2);
      ac_scene_add_counter (map->scene, part->at, emblem, part->name);
    }
  if (parts->len == 1)
    {
      AcId enemy = first->entity.side == scenario->attacker ? scenario->defender : scenario->attacker;
      ac_scene_add_counter (map->scene, first->enemy_at, ac_emblem (view, enemy, AC_SYMBOL_UNKNOWN, AC_SIZE_NONE),
                            _ ("reported"))
          ->emblem.reported = true;
    }
}

static void
add_boards (const AcScenario *scenario, GPtrArray *blocks)
{
  const AcGrounds *grounds = &scenario->grounds;
  bool east_west = scenario->attacker_edge == AC_EAST || scenario->attacker_edge == AC_WEST;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Boards"));
  add_taken_paragraph (blocks, NULL, ac_boards_text (grounds));

  AcBlock *diagram = ac_blocks_add (blocks, AC_BLOCK_BOARDS, NULL);
  diagram->upright = east_west != grounds->lengthwise;
  diagram->count = diagram->upright ? (int) grounds->boards->len : 1;
  AC_EACH (AcBoard, board, grounds->boards)
    ac_block_add_item (diagram, board->number, "%s", _ (ac_terrain_choices[board->terrain].label));
}

static void
add_briefing (const AcView *view, const GPtrArray *parts, GPtrArray *blocks)
{
  AcBlock *map = ac_blocks_add (blocks, AC_BLOCK_MAP, NULL);

  draw_positions (view, parts, map);
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Situation"));
  for (guint i = 0; i < parts->len; i++)
    add_taken_paragraph (map->beside, NULL, ac_situation_text (parts->pdata[i]));
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Victory conditions"));
  for (guint i = 0; i < parts->len; i++)
    add_taken_paragraph (map->beside, NULL, ac_victory_text (parts->pdata[i]));
  add_boards (&((const AcPart *) parts->pdata[0])->scenario, map->beside);
}

static void
add_turn_record (const AcView *view, const AcScenario *scenario, GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Turn record"));

  AcBlock *track = ac_blocks_add (blocks, AC_BLOCK_TRACK, NULL);
  track->count = scenario->turns;
  ac_block_add_item (
      track, _ ("Sets up first:"), "%s",
      ac_side_name (view->world, scenario->first == AC_ATTACKER ? scenario->attacker : scenario->defender));
  ac_block_add_item (track, _ ("Moves first:"), "%s", ac_side_name (view->world, scenario->attacker));
}

static void
add_special_rules (const AcView *view, const GPtrArray *parts, GPtrArray *blocks)
{
  const AcScenario *scenario = &((const AcPart *) parts->pdata[0])->scenario;
  g_autofree char *surprise = ac_surprise_text (view->world, scenario);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Special rules"));

  AcBlock *rules = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
  ac_block_add_item (rules, NULL, scenario->night ? _ ("Weather: %s. Night rules are in effect.") : _ ("Weather: %s."),
                     _ (ac_weather_choices[scenario->weather].label));
  ac_block_add_item (rules, NULL, "%s", surprise);
  if (scenario->in_contact)
    ac_block_add_item (rules, NULL, "%s",
                       _ ("Both sides held the field last time. Mark the front lines and the hexes that each controls "
                          "before setting up."));
  for (guint i = 0; i < parts->len; i++)
    ac_sheet_add_force_rules (parts->pdata[i], rules);
  ac_block_add_item (
      rules, NULL, "%s",
      parts->len > 1
          ? _ ("Each side is judged by its own conditions alone, so both may win.")
          : _ ("The enemy has his own victory conditions, so both sides may win. The referee knows his SAN."));
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  g_autoptr (GPtrArray) parts = parts_of (view, sheet->name);
  const AcScenario *scenario = &ac_part (view->world, sheet->subject)->scenario;
  const char *campaign = ac_campaign (view->world)->name;
  g_autofree char *date = ac_date_text (scenario->time);

  document->time = scenario->time;
  document->subtitle =
      g_strdup_printf ("%s · %s, %s · %s, %s", campaign, date, ac_clock (scenario->time).text,
                       _ (ac_weather_choices[scenario->weather].label), scenario->night ? _ ("night") : _ ("daylight"));
  document->footer = g_strdup_printf (_ ("%s · day %d"), campaign, scenario->turn);
  add_briefing (view, parts, document->blocks);
  add_turn_record (view, scenario, document->blocks);
  for (guint i = 0; i < parts->len; i++)
    ac_sheet_add_force (view, parts->pdata[i], document->blocks);
  add_special_rules (view, parts, document->blocks);
  for (guint i = 0; i < parts->len; i++)
    ac_add_result_form (view, parts->pdata[i], document->blocks);
}

const AcSheetType ac_scenario_sheet = { "scenario", list_sheets, build };
