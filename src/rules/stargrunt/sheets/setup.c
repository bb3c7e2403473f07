/* The table, and where a side's units stand on it. */
#include "base/list-text.h"
#include "rules/stargrunt/sheets/sheets.h"
#include "rules/stargrunt/table/play.h"

#include <math.h>

#define TURNS_ON_TRACK 10

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_sg_setup_sheet, g_strdup ("setup"), g_strdup (_ ("Setup Sheet")), AC_NO_ID);
}

static char *
make_up_text (const AcSgTroops *troops)
{
  GString *text = g_string_new (NULL);

  if (troops->type == AC_SG_VEHICLE)
    g_string_printf (text, _ ("Armour %d, crew of %d"), troops->vehicle_armour, troops->figures);
  else
    g_string_printf (text, ngettext ("%d figure", "%d figures", troops->figures), troops->figures);
  AC_EACH (AcSgElement, element, troops->elements)
    g_string_append_printf (text, ", %s", element->name);
  return g_string_free (text, FALSE);
}

static char *
place_text (const AcWorld *world, const AcSgTroops *troops)
{
  const AcUnit *unit = ac_unit (world, troops->unit);

  if (!ac_unit_is_on_map (world, unit))
    return g_strdup (_ ("Off the table"));

  g_autofree char *where = ac_message_render_take (ac_sg_whereabouts (world, unit->at));
  return troops->cover && !troops->works
             ? g_strdup_printf ("%s · %s", where, _ (ac_sg_cover_choices[troops->cover].label))
             : g_steal_pointer (&where);
}

static void
add_hiding (GPtrArray *blocks, const AcWorld *world, const AcSgTroops *troops)
{
  g_autofree char *lead = g_strdup_printf (_ ("%s is hidden."), ac_sg_name (world, troops->unit));
  g_autoptr (GString) places = g_string_new (NULL);

  AC_EACH (AcPoint, dummy, troops->dummies)
    {
      g_autofree char *where = ac_message_render_take (ac_sg_whereabouts (world, *dummy));

      ac_list_add (places, "; ", "%s", where);
    }
  if (places->len)
    ac_blocks_add_paragraph (blocks, lead, _ ("Put down a counter, and dummies at %s."), places->str);
  else
    ac_blocks_add_paragraph (blocks, lead, "%s", _ ("Put down a counter in place of its figures."));
}

static void
add_force (GPtrArray *blocks, const AcWorld *world, const AcSide *side)
{
  g_autoptr (GPtrArray) force = ac_sg_troops_of (world, side->entity.id);

  if (force->len == 0)
    return;

  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, side->name);
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  banner->colour = ac_colour_rgb (side->colour);
  ac_block_add_item (banner, NULL, ngettext ("%d unit", "%d units", force->len), (int) force->len);
  ac_block_add_column (table, _ ("Unit"), 1.1, false);
  ac_block_add_column (table, _ ("Made up of"), 2, false);
  ac_block_add_column (table, _ ("State"), 2.6, false);
  ac_block_add_column (table, _ ("From the north-west corner"), 2.1, false);
  for (guint i = 0; i < force->len; i++)
    {
      const AcSgTroops *troops = force->pdata[i];
      AcSgPiece piece = ac_sg_piece_of (world, troops);
      g_autofree char *make_up = make_up_text (troops);
      g_autofree char *state = ac_sg_piece_text (&piece);
      g_autofree char *place = place_text (world, troops);

      ac_block_add_item (table, ac_sg_name (world, troops->unit), "%s", "");
      ac_block_add_item (table, NULL, "%s", make_up);
      ac_block_add_item (table, NULL, "%s", state);
      ac_block_add_item (table, NULL, "%s", place);
      if (troops->hidden)
        add_hiding (blocks, world, troops);
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcWorld *world = view->world;
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  AcBlock *map = ac_blocks_add (document->blocks, AC_BLOCK_MAP, NULL);
  g_autofree char *rules = ac_sg_rules_in_play (world);

  ac_sg_date_sheet (view, document);
  ac_take_text (&document->subtitle,
                g_strdup_printf (_ ("%s · Stargrunt II · a table %d″ by %d″, at 10 m to the inch"),
                                 ac_campaign (world)->name, (int) lround (extent.x / AC_SG_METRES_AN_INCH),
                                 (int) lround (extent.y / AC_SG_METRES_AN_INCH)));
  map->scene = ac_system_scene (sheet->system, view, (AcSceneOptions){ 0 });
  map->area = (AcRect){ 0, 0, extent.x, extent.y };
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    add_force (document->blocks, world, side);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("House rules in play"));
  ac_blocks_add_paragraph (document->blocks, NULL, "%s", rules);
  if (view->audience == AC_REFEREE)
    return;
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Turn record"));

  AcBlock *track = ac_blocks_add (document->blocks, AC_BLOCK_TRACK, NULL);
  track->count = TURNS_ON_TRACK;
  ac_block_add_item (track, NULL, "%s", _ ("The sides take turns to activate a unit"));
}

const AcSheetType ac_sg_setup_sheet = { "scenario", list_sheets, build };
