/* The map as an audience knows it, with a list of its forces. */
#include "rules/core/core.h"

/* A map this much taller than it is wide has the lists beside it. */
#define UPRIGHT 1.25
#define UPRIGHT_SHARE 0.64

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_situation_sheet, g_strdup ("situation"), g_strdup (_ ("Situation Report")), AC_NO_ID);
}

static char *
where_text (const AcView *view, const AcSystem *system, AcPoint at)
{
  return ac_message_render_take (ac_system_whereabouts (system, view->world, at));
}

static char *
when_text (const AcSystem *system, const AcReport *report)
{
  if (system->by_turn)
    return g_strdup_printf (_ ("on turn %d"), report->turn);

  g_autofree char *date = ac_date_text (report->time);
  return g_strdup_printf (_ ("on %s at %s"), date, ac_clock (report->time).text);
}

/* Only the referee reads more than one side's sightings. */
static char *
witness_text (const AcView *view, const AcReport *report)
{
  g_autofree char *source = ac_message_render (report->source);
  const char *side = ac_side_name (view->world, report->entity.side);

  if (view->audience != AC_REFEREE)
    return g_steal_pointer (&source);
  return *source ? g_strdup_printf (_ ("%s (%s)"), source, side) : g_strdup (side);
}

static char *
sighting_text (const AcView *view, const AcSystem *system, const AcReport *report)
{
  bool near = !system->whereabouts && ac_place_near (view->world, report->at);
  g_autofree char *where = where_text (view, system, report->at);
  g_autofree char *when = when_text (system, report);
  g_autofree char *witness = witness_text (view, report);
  g_autofree char *gist = ac_message_render_take (ac_report_gist (report));
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, near ? _ ("An enemy was seen near %s %s") : _ ("An enemy was seen at %s %s"), where, when);
  if (*witness)
    g_string_append_printf (text, _ (", by %s"), witness);
  if (*gist)
    g_string_append_printf (text, _ (": %s"), gist);

  g_autofree char *sentence = ac_as_sentence (text->str);
  return ac_report_is_stale (view->world, report) ? g_strdup_printf (_ ("%s This sighting is stale."), sentence)
                                                  : g_steal_pointer (&sentence);
}

static void
add_sightings (const AcView *view, const AcSystem *system, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Sightings"));
  AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
    {
      g_autofree char *text = sighting_text (view, system, report);

      list = list ? list : ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
      ac_block_add_item (list, NULL, "%s", text);
    }
  if (!list)
    ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("No enemy has been sighted."));
}

static void
add_forces (const AcView *view, const AcSystem *system, const AcSide *side, GPtrArray *blocks)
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

      g_autofree char *where =
          ac_unit_is_on_map (view->world, unit) ? where_text (view, system, unit->at) : g_strdup (_ ("not on the map"));

      /* A system with its own way of saying where things are mostly says it in a unit's status too. */
      bool needs_attention = false;
      g_autofree char *status =
          system->whereabouts && system->unit_status ? system->unit_status (view, unit, &needs_attention) : NULL;
      if (status && system->status_omits_place)
        ac_block_add_item (list, unit->name, _ ("%s; %s"), where, status);
      else if (status)
        ac_block_add_item (list, unit->name, "%s", status);
      else if (unit->symbol == AC_SYMBOL_BLOCK && unit->full_strength > 0)
        ac_block_add_item (list, unit->name, _ ("%s; strength %d of %d"), where, unit->strength, unit->full_strength);
      else if (unit->full_strength > 0)
        ac_block_add_item (list, unit->name, _ ("%s, %s; strength %d of %d"), _ (ac_symbol_choices[unit->symbol].label),
                           where, unit->strength, unit->full_strength);
      else
        ac_block_add_item (list, unit->name, "%s, %s", _ (ac_symbol_choices[unit->symbol].label), where);
    }
}

void
ac_add_situation (const AcView *view, const AcSystem *system, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  AcVec extent = ac_ground_extent (&ac_current_map (view->world)->ground);
  g_autofree char *date = ac_date_text (campaign->time);
  g_autofree char *status = system->status (view);
  AcBlock *map = ac_blocks_add (document->blocks, AC_BLOCK_MAP, NULL);
  GPtrArray *lists = extent.y > extent.x * UPRIGHT ? map->beside : document->blocks;

  document->time = campaign->time;
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  document->subtitle = system->by_turn
                           ? g_strdup_printf ("%s · %s", campaign->name, status)
                           : g_strdup_printf ("%s · %s, %s", campaign->name, date, ac_clock (campaign->time).text);
  map->scene = ac_system_scene (system, view, (AcSceneOptions){ 0 });
  map->area = (AcRect){ 0, 0, extent.x, extent.y };
  map->share = UPRIGHT_SHARE;
  /* On a table top the enemy is in plain view, and is no matter for sightings. */
  if (!map->scene->metres_an_inch || ac_world_only (view->world, &ac_report_kind))
    add_sightings (view, system, lists);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    add_forces (view, system, side, lists);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  ac_add_situation (view, sheet->system, document);
}

const AcSheetType ac_situation_sheet = { "situation", list_sheets, build };
