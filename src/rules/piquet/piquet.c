#include "rules/piquet/piquet.h"

#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "rules/piquet/forces/orbat.h"
#include "rules/piquet/intelligence/intelligence.h"
#include "rules/piquet/roads/graph.h"
#include "umpire/choices.h"

/* 06:00 on 1 April 1757, until the referee sets a date. */
#define FIRST_MORNING (-77706 * AC_DAY + 6 * AC_HOUR)

/* The turn comes last, so that whatever holds it up is asked for first. The staff comes first, so that
 * its orders are given before another chapter's drafts can take a group off the map. */
const AcPqChapter *const ac_pq_chapters[] = {
  &ac_pq_staff_chapter,   &ac_pq_roads_chapter,
  &ac_pq_forces_chapter,  &ac_pq_battle_chapter,
  &ac_pq_weather_chapter, &ac_pq_intelligence_chapter,
  &ac_pq_supply_chapter,  &ac_pq_politics_chapter,
  &ac_pq_turn_chapter,    NULL,
};

static const AcModule *const modules[] = {
  &ac_pq_options_module,
  &ac_pq_roads_module,
  &ac_pq_battle_module, /* Before the roster, so that Print offers the newest battle sheet. */
  &ac_pq_forces_module,
  &ac_pq_weather_module,
  &ac_pq_intelligence_module,
  &ac_pq_supply_module,
  &ac_pq_politics_module,
  &ac_pq_turn_module,
  &ac_core_module,
  &ac_post_module,
  &ac_courier_module,
  NULL,
};

bool
ac_pq_is_held_up (const AcWorld *world)
{
  AC_EACH_LISTED (AcPqChapter, chapter, ac_pq_chapters)
    if (chapter->holds_up && chapter->holds_up (world))
      return true;
  return false;
}

void
ac_pq_add_status (GString *text, const char *format, ...)
{
  va_list values;

  if (text->len > 0)
    g_string_append (text, " · ");
  va_start (values, format);
  g_string_append_vprintf (text, format, values);
  va_end (values);
}

static void
plan (const AcView *view, AcAgenda *agenda)
{
  if (ac_pq_options (view->world)->chosen)
    {
      AC_PQ_TELL_CHAPTERS (plan, view, agenda);
      AC_PQ_TELL_CHAPTERS (offer, view, agenda);
      return;
    }
  agenda->heading = _ ("Setting Up");
  ac_agenda_stage (agenda, false, "%s", _ ("Options and scale"));
  ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_set_options, "%s",
                 _ ("The rules are several authors’ alternatives. Those shown play well together, and any can be "
                    "changed later."));
}

static void
staff (const AcView *view, GArray *drafts)
{
  AC_PQ_TELL_CHAPTERS (staff, view, drafts);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    {
      AcCampaign *campaign = ac_world_edit (umpire->world, created);

      campaign->time = FIRST_MORNING;
      campaign->counter_style = AC_COUNTERS_PERIOD;
      ac_world_create (umpire->world, &ac_pq_options_kind, AC_NO_ID);
    }
  AC_PQ_TELL_CHAPTERS (adopt, umpire, created);
}

static bool
settle (AcUmpire *umpire, GError **error)
{
  AC_EACH_LISTED (AcPqChapter, chapter, ac_pq_chapters)
    if (chapter->settle && !chapter->settle (umpire, error))
      return false;
  return true;
}

static bool
check (const AcWorld *world, GError **error)
{
  if (!ac_pq_options (world))
    return ac_fail_file (error, _ ("It has no options."));
  AC_EACH_LISTED (AcPqChapter, chapter, ac_pq_chapters)
    if (chapter->check && !chapter->check (world, error))
      return false;
  return true;
}

static char *
status (const AcView *view)
{
  g_autofree char *date = ac_date_text (ac_campaign (view->world)->time);
  GString *text = g_string_new (NULL);

  ac_pq_add_status (text, _ ("Turn %d · %s"), ac_campaign (view->world)->turn, date);
  AC_PQ_TELL_CHAPTERS (status, view, text);
  return g_string_free (text, FALSE);
}

static char *
unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  GString *text = g_string_new (NULL);

  *needs_attention = false;
  AC_PQ_TELL_CHAPTERS (unit_status, view, unit, text, needs_attention);
  return g_string_free (text, text->len == 0);
}

static void
decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  AC_PQ_TELL_CHAPTERS (decorate, view, options, scene);
}

static void
brief (const AcView *view, GPtrArray *blocks)
{
  AC_PQ_TELL_CHAPTERS (brief, view, blocks);
}

static void
choices (const AcView *view, const AcCommand *command, void *args, AcChoices *offered)
{
  AC_PQ_TELL_CHAPTERS (choices, view, command, args, offered);
}

/* A page aims as ac_pq_aim does. */
static void
roads (const AcView *view, AcRoads *offered)
{
  const AcPqNetwork *network = ac_pq_network (view->world);
  bool hexes = ac_pq_has_hexes (network);

  AC_EACH (AcPqLink, link, network->links)
    g_ptr_array_add (offered->ways, ac_pq_link_points (network, link));
  AC_EACH (AcPqNode, node, network->nodes)
    if (node->hex || !hexes)
      g_array_append_val (offered->stops, node->at);
  offered->reach = hexes ? AC_MAX_METRES : ac_pq_reach (view->world);
}

static void
describe (const AcView *view, JsonObject *json)
{
  AC_PQ_TELL_CHAPTERS (describe, view, json);
}

const AcSystem ac_piquet_system = {
  .id = "piquet",
  .title = N_ ("Piquet campaign"),
  .summary =
      N_ ("Armies march along roads as the cards allow, through weather and want, and carry each battle’s scars."),
  .sample_title = N_ ("The Road to Marenburg"),
  .sample_summary = N_ ("Spring 1757: two small armies contend for a river duchy. For Piquet, horse and musket."),
  .modules = modules,
  .by_turn = true,
  .plan = plan,
  .staff = staff,
  .status = status,
  .adopt = adopt,
  .settle = settle,
  .check = check,
  .decorate = decorate,
  .unit_status = unit_status,
  .whereabouts = ac_pq_whereabouts,
  .status_omits_place = true,
  .holds_couriers = ac_pq_holds_couriers,
  .report_line = ac_pq_report_line,
  .brief = brief,
  .choices = choices,
  .roads = roads,
  .orbat = &ac_pq_orbat,
  .describe = describe,
};
