/* The battle sheet. It prints whichever parts the view holds: a side's own, or all of them for the referee. */
#include "base/list-text.h"
#include "rules/piquet/battle/result.h"

#include <math.h>

#define MOST_TICK_BOXES 8
#define MOST_UNITS_ON_ONE_PAGE 6 /* With their result form. */

static void
list_sheets (const AcView *view, GArray *sheets)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  AC_EACH_ENTITY (AcPqPart, part, view->world, &ac_pq_part_kind)
    {
      const AcPqBilling *billing = &part->billing;

      if (billing->stage == AC_PQ_BATTLE_CALLED_OFF || !g_hash_table_add (listed, billing->sheet))
        continue;

      AcSheet *sheet = ac_sheets_add (sheets, &ac_pq_battle_sheet, g_strdup (billing->sheet),
                                      ac_message_render (billing->title), part->entity.id);
      sheet->when = ac_date_text (billing->time);
      sheet->battle_turn = billing->turn;
    }
}

static void
add_message (AcBlock *block, const char *label, const char *message)
{
  g_autofree char *text = ac_message_render (message);

  ac_block_add_item (block, label, "%s", text);
}

/* Back along the way that it came, or else opposite those that came. */
static AcVec
stand_off (const AcPqBilling *billing, const GPtrArray *parts, const AcPqPart *own, AcId side, double metres)
{
  const AcPqPart *guide = own && ac_point_is_set (own->came_from) ? own : parts->pdata[0];
  AcVec way = { guide->entity.side == billing->attacker ? -1 : 1, 0 };

  if (ac_point_is_set (guide->came_from) && !ac_point_equal (guide->came_from, billing->at))
    way = (AcVec){ guide->came_from.x - billing->at.x, guide->came_from.y - billing->at.y };

  double scale = (guide->entity.side == side ? metres : -metres) / hypot (way.x, way.y);
  return (AcVec){ billing->at.x + way.x * scale, billing->at.y + way.y * scale };
}

/* The two sides are drawn apart, to show from where each came. */
static void
draw_field (const AcView *view, const GPtrArray *parts, AcBlock *map)
{
  const AcPqPart *first = parts->pdata[0];
  const AcPqBilling *billing = &first->billing;
  double reach = ac_pq_options (view->world)->infantry_km * 1000;

  map->scene = ac_scene_of_ground (view, first->entity.map);
  if (first->entity.map == ac_campaign (view->world)->entity.map)
    ac_pq_roads_chapter.decorate (view, &(AcSceneOptions){ .by_turn = true }, map->scene);
  map->area = (AcRect){ billing->at.x - reach, billing->at.y - 0.6 * reach, 2 * reach, 1.2 * reach };
  ac_scene_add_shape (map->scene, AC_SHAPE_TARGET, AC_RGB_INK, &billing->at, 1);
  for (guint i = 0; i < parts->len; i++)
    {
      const AcPqPart *part = parts->pdata[i];
      const AcPqPart *own = part->entity.side == billing->attacker ? part : NULL;

      ac_scene_add_counter (map->scene, ac_vec_round (stand_off (billing, parts, own, part->entity.side, reach / 2.5)),
                            ac_emblem (view, part->entity.side, part->symbol, part->size), part->name);
    }
  if (view->audience == AC_REFEREE)
    return;

  AcId enemy = ac_pq_opponent (billing, view->audience);
  ac_scene_add_counter (map->scene, ac_vec_round (stand_off (billing, parts, NULL, enemy, reach / 2.5)),
                        ac_emblem (view, enemy, AC_SYMBOL_UNKNOWN, AC_SIZE_NONE), ac_side_name (view->world, enemy))
      ->emblem.reported = true;
}

static bool
is_common (const GPtrArray *parts, const char *note)
{
  for (guint i = 0; i < parts->len; i++)
    {
      bool found = false;

      AC_EACH (char *, other, ((const AcPqPart *) parts->pdata[i])->notes)
        found |= g_strcmp0 (*other, note) == 0;
      if (!found)
        return false;
    }
  return true;
}

static void
add_note (GPtrArray *blocks, const char *lead, const char *message)
{
  g_autofree char *text = ac_message_render (message);
  g_autofree char *sentence = ac_as_sentence (text);

  ac_blocks_add_paragraph (blocks, lead, "%s", sentence);
}

static void
add_briefing (const AcView *view, const GPtrArray *parts, GPtrArray *blocks)
{
  const AcPqPart *first = parts->pdata[0];
  const AcPqBilling *billing = &first->billing;
  AcBlock *map = ac_blocks_add (blocks, AC_BLOCK_MAP, NULL);
  bool headed = false;

  draw_field (view, parts, map);
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Situation"));
  ac_blocks_add_paragraph (map->beside, NULL, _ ("%s, on the march, has met %s."),
                           ac_side_name (view->world, billing->attacker),
                           ac_side_name (view->world, billing->defender));
  add_note (map->beside, _ ("The field:"), billing->where);
  if (ac_has_text (billing->weather))
    add_note (map->beside, _ ("Weather:"), billing->weather);
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Surprise"));
  add_note (map->beside, NULL, ac_has_text (billing->surprise) ? billing->surprise : _ ("Neither side is surprised."));
  AC_EACH (char *, note, first->notes)
    if (is_common (parts, *note))
      {
        if (!headed)
          ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Conditions"));
        headed = true;
        add_note (map->beside, NULL, *note);
      }
}

static void
add_unit (AcBlock *table, const AcPqFielded *unit)
{
  g_autoptr (GString) why = g_string_new (NULL);
  const int dice[] = { unit->dice.fire, unit->dice.melee, unit->dice.morale };

  add_message (table, unit->name, unit->type);
  ac_block_add_item (table, NULL, "%d", unit->stands);
  for (guint i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      g_autofree char *die = g_strdup_printf (_ ("D%d"), dice[i]);
      ac_block_add_item (table, die, "%s", "");
    }
  AC_EACH (char *, reason, unit->reasons)
    {
      g_autofree char *text = ac_message_render (*reason);
      ac_list_add (why, "\n", "%s", text);
    }
  ac_block_add_item (table, NULL, "%s", why->len ? why->str : _ ("Ready"));
}

static void
add_group (const AcView *view, const GPtrArray *parts, const AcPqPart *part, GPtrArray *blocks)
{
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, part->name);

  banner->colour = ac_side_rgb (view, part->entity.side);
  ac_block_add_item (banner, _ ("Stands"), "%d", ac_pq_part_stands (part));
  if (part->counts_reloads)
    ac_block_add_item (banner, _ ("Reload cards"), "%d", part->regular_reloads);
  if (part->counts_reloads && part->militia_reloads > 0)
    ac_block_add_item (banner, _ ("Militia reloads"), "%d", part->militia_reloads);

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Unit"), 3.4, false);
  ac_block_add_column (table, _ ("Stands"), 1, true);
  ac_block_add_column (table, _ ("Fire"), 1, true);
  ac_block_add_column (table, _ ("Melee"), 1, true);
  ac_block_add_column (table, _ ("Morale"), 1, true);
  ac_block_add_column (table, _ ("Why"), 5, false);
  AC_EACH (AcPqFielded, unit, part->fielded)
    add_unit (table, unit);
  AC_EACH (char *, note, part->notes)
    if (!is_common (parts, *note))
      add_note (blocks, NULL, *note);
  if (ac_has_text (part->secret))
    add_note (blocks, _ ("Referee only."), part->secret);
}

static void
add_result_lines (const AcPqPart *part, GPtrArray *blocks)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = AC_RULED_FOR_WRITING;
  ac_block_add_column (table, part->name, 3.6, false);
  ac_block_add_column (table, _ ("Stands lost"), 2.6, true);
  ac_block_add_column (table, _ ("Routed"), 1.3, true);
  ac_block_add_column (table, _ ("Unralliable"), 1.5, true);
  ac_block_add_column (table, _ ("Honour"), 1.3, true);
  AC_EACH (AcPqFielded, unit, part->fielded)
    {
      ac_block_add_item (table, NULL, "%s", unit->name);
      ac_block_add_blank (table, unit->stands <= MOST_TICK_BOXES ? unit->stands : 0);
      for (int column = 0; column < 3; column++)
        ac_block_add_blank (table, 1);
    }
}

static void
add_winner_boxes (const AcWorld *world, const AcPqBilling *billing, GPtrArray *blocks)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  g_autofree char *attacker = g_strdup_printf (_ ("%s won"), ac_side_name (world, billing->attacker));
  g_autofree char *defender = g_strdup_printf (_ ("%s won"), ac_side_name (world, billing->defender));
  const char *const outcomes[] = { attacker, _ ("A draw"), defender };

  table->ruling = AC_RULED_FOR_WRITING;
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    ac_block_add_column (table, outcomes[i], 1, true);
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    ac_block_add_blank (table, 1);
}

/* The result dialog has the same lines and columns. */
static void
add_result_form (const AcView *view, const GPtrArray *parts, GPtrArray *blocks)
{
  const AcPqBilling *billing = &((const AcPqPart *) parts->pdata[0])->billing;

  if (parts->len > 1 || ac_length (((const AcPqPart *) parts->pdata[0])->fielded) > MOST_UNITS_ON_ONE_PAGE)
    ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
  ac_blocks_add (blocks, AC_BLOCK_HEADING, view->audience ? _ ("Result, to hand back to the referee") : _ ("Result"));
  ac_blocks_add_paragraph (blocks, NULL, "%s", ac_pq_result_guidance (view->world));

  add_winner_boxes (view->world, billing, blocks);
  for (guint i = 0; i < parts->len; i++)
    {
      const AcPqPart *part = parts->pdata[i];

      add_result_lines (part, blocks);
      if (part->asks_reload_turns)
        ac_block_add_item (ac_blocks_add (blocks, AC_BLOCK_BLANKS, NULL), _ ("Turns on which it used reloads"), "%s",
                           "");
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcPqBilling *billing =
      &((const AcPqPart *) ac_world_get (view->world, &ac_pq_part_kind, sheet->subject))->billing;
  g_autoptr (GPtrArray) parts = ac_pq_parts (view->world, billing);
  const char *campaign = ac_campaign (view->world)->name;
  g_autofree char *date = ac_date_text (billing->time);
  g_autofree char *weather = ac_has_text (billing->weather) ? ac_message_render (billing->weather) : NULL;

  document->time = billing->time;
  document->subtitle = g_strjoin (" · ", campaign, date, weather, NULL);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign, billing->turn);
  add_briefing (view, parts, document->blocks);
  for (guint i = 0; i < parts->len; i++)
    add_group (view, parts, parts->pdata[i], document->blocks);
  add_result_form (view, parts, document->blocks);
}

const AcSheetType ac_pq_battle_sheet = { "scenario", list_sheets, build };
