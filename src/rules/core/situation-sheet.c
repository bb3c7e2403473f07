/* The map as an audience knows it, with a list of its forces. */
#include "rules/core/core.h"

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_situation_sheet, g_strdup ("situation"), g_strdup (_ ("Situation Report")), AC_NO_ID);
}

static void
add_sightings (const AcView *view, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Sightings"));
  AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
    {
      g_autofree char *where = ac_message_render_take (ac_whereabouts (view->world, report->at));
      g_autofree char *text = ac_message_render (report->text);

      list = list ? list : ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
      ac_block_add_item (list, where, _ ("Seen by %s on turn %d at %s. %s"),
                         ac_side_name (view->world, report->entity.side), report->turn, ac_clock (report->time).text,
                         text);
    }
  if (!list)
    ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("No enemy has been sighted."));
}

static void
add_forces (const AcView *view, const AcSide *side, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    {
      if (unit->entity.side != side->entity.id || unit->formation)
        continue;
      if (!list)
        {
          ac_blocks_add (blocks, AC_BLOCK_BANNER, side->name)->colour = ac_colour_rgb (side->colour);
          list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
        }

      g_autofree char *where = ac_unit_is_on_map (view->world, unit)
                                   ? ac_message_render_take (ac_whereabouts (view->world, unit->at))
                                   : g_strdup (_ ("not on the map"));
      if (unit->full_strength > 0)
        ac_block_add_item (list, unit->name, _ ("%s, %s; strength %d of %d"), _ (ac_symbol_choices[unit->symbol].label),
                           where, unit->strength, unit->full_strength);
      else
        ac_block_add_item (list, unit->name, "%s, %s", _ (ac_symbol_choices[unit->symbol].label), where);
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  AcVec extent = ac_ground_extent (&ac_current_map (view->world)->ground);
  g_autofree char *date = ac_date_text (campaign->time);
  AcBlock *map = ac_blocks_add (document->blocks, AC_BLOCK_MAP, NULL);

  document->time = campaign->time;
  document->subtitle = g_strdup_printf ("%s · %s, %s", campaign->name, date, ac_clock (campaign->time).text);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  map->scene = ac_scene_from_view (view, &(AcSceneOptions){ .by_turn = true });
  map->area = (AcRect){ 0, 0, extent.x, extent.y };
  add_sightings (view, document->blocks);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    add_forces (view, side, document->blocks);
}

const AcSheetType ac_situation_sheet = { "situation", list_sheets, build };
