/* Imperfect reports on their way. The enemy needs time to write a fabrication, so every report, true or false, takes
 * that long: it arrives with the next turn's first card. The turn never waits for the enemy, since that would tell. */
#include "rules/core/reports.h"
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/intelligence/bureau.h"
#include "rules/piquet/roads/network.h"

/* The referee's, so that it leaves no gap in the reader's ids. */
typedef struct
{
  AcEntity entity;
  AcPqTidings tidings;
  AcId coup;
} Rumour;

#define STANDS(Type, ...) AC_INT (Type, stands, N_ ("Stands"), 1, AC_PQ_MOST_REPORTED, .initial = 1, __VA_ARGS__)

static const AcField tidings_fields[] = {
  AC_REF (AcPqTidings, reader, N_ ("Told to"), "side", AC_REQUIRED),
  AC_REF (AcPqTidings, enemy, N_ ("Whose troops"), "side", AC_REQUIRED),
  AC_POINT (AcPqTidings, at, N_ ("Position"), AC_REQUIRED),
  STANDS (AcPqTidings),
  AC_INT (AcPqTidings, turn, N_ ("Turn"), 0, 1000000),
  AC_TIME (AcPqTidings, time, N_ ("Time")),
  AC_REF (AcPqTidings, scouts, N_ ("Scouts"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_MESSAGE (AcPqTidings, source, N_ ("Source")),
  AC_REF (AcPqTidings, subject, N_ ("Subject"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

static const AcRecord tidings_record = AC_RECORD (AcPqTidings, tidings_fields);

static const AcField rumour_fields[] = {
  AC_ENTITY_FIELDS,
  AC_PART (Rumour, tidings, N_ ("Report"), AcPqTidings, &tidings_record),
  AC_REF (Rumour, coup, N_ ("Fabrication"), "piquet.coup"),
  { NULL },
};

static const AcField coup_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqCoup, victim, N_ ("Told to"), "side", AC_REQUIRED, AC_OWNER),
  AC_POINT (AcPqCoup, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  STANDS (AcPqCoup, AC_OWNER),
  AC_BOOL (AcPqCoup, answered, N_ ("Answered"), AC_OWNER),
  { NULL },
};

const AcKind ac_pq_rumour_kind = { "piquet.rumour", AC_SEEN_BY_REFEREE, AC_RECORD (Rumour, rumour_fields) };
const AcKind ac_pq_coup_kind = { "piquet.coup", AC_SEEN_BY_OWNER, AC_RECORD (AcPqCoup, coup_fields) };

/* A message: "16 stands, Marenburg". */
static char *
story (const AcWorld *world, AcPoint at, int stands)
{
  g_autofree char *strength = ac_pq_stands_message (stands);
  g_autofree char *where = ac_pq_whereabouts (world, at);

  return ac_message (N_ ("%s, %s"), strength, where);
}

static void
hand_over (AcUmpire *umpire, const AcPqTidings *tidings)
{
  AcReport *report = ac_pq_fresh_report (umpire->world, tidings->reader, tidings->enemy, tidings->at);
  g_autofree char *strength = ac_pq_stands_message (tidings->stands);

  report->turn = tidings->turn;
  report->time = tidings->time;
  report->subject = tidings->subject;
  ac_take_text (&report->text, ac_message (N_ ("about %s"), strength));
  ac_set_text (&report->source, tidings->source);
  if (tidings->scouts)
    ac_report_credit (umpire->world, report, tidings->scouts);
  ac_report_tell (umpire, report, AC_TELLING_FRESH);
}

static AcId
offer_coup (AcUmpire *umpire, const AcPqTidings *tidings)
{
  AcPqCoup *coup = ac_world_create (umpire->world, &ac_pq_coup_kind, tidings->enemy);

  coup->entity.map = ac_campaign (umpire->world)->entity.map;
  coup->victim = tidings->reader;
  coup->at = tidings->at;
  coup->stands = tidings->stands;
  ac_tell (umpire, tidings->enemy,
           N_ ("A counter-intelligence coup: you may write a report that %s will get next turn"),
           ac_side_name (umpire->world, tidings->reader));
  return coup->entity.id;
}

void
ac_pq_send_tidings (AcUmpire *umpire, const AcPqTidings *tidings, bool fabricated)
{
  AcWorld *world = umpire->world;
  const char *reader = ac_side_name (world, tidings->reader);
  g_autofree char *told = story (world, tidings->at, tidings->stands);
  const char *subject = fabricated ? ac_term (N_ ("a phantom")) : ac_unit (world, tidings->subject)->name;

  if (!ac_pq_reports_wait (world))
    {
      ac_detail (umpire, N_ ("%s hears of %s: %s"), reader, subject, told);
      if (fabricated)
        ac_tell (umpire, tidings->enemy, N_ ("Your staff has fed %s a false report: %s"), reader, told);
      hand_over (umpire, tidings);
      return;
    }

  Rumour *rumour = ac_world_create (world, &ac_pq_rumour_kind, AC_NO_ID);
  rumour->entity.map = ac_campaign (world)->entity.map;
  ac_record_copy (&tidings_record, &rumour->tidings, tidings);
  ac_detail (umpire, N_ ("Next turn %s will hear of %s: %s"), reader, subject, told);
  ac_tell (umpire, tidings->scouts ? tidings->scouts : tidings->reader, N_ ("A report from %s will arrive next turn"),
           tidings->source);
  if (fabricated)
    rumour->coup = offer_coup (umpire, tidings);
}

void
ac_pq_deliver_tidings (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (Rumour, rumour, world, &ac_pq_rumour_kind)
    if (rumour->tidings.turn < ac_campaign (world)->turn)
      {
        const AcPqCoup *coup = ac_world_get (world, &ac_pq_coup_kind, rumour->coup);
        AcPqTidings tidings = rumour->tidings;

        if (coup)
          {
            tidings.at = coup->at;
            tidings.stands = coup->stands;
          }

        g_autofree char *told = story (world, tidings.at, tidings.stands);
        if (rumour->entity.map == ac_campaign (world)->entity.map)
          {
            ac_aside (umpire, N_ ("A report reaches %s: %s"), ac_side_name (world, tidings.reader), told);
            hand_over (umpire, &tidings);
          }
        ac_world_delete (world, coup ? coup->entity.id : rumour->entity.id);
      }
}

void
ac_pq_ask_for_fabrications (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcPqCoup, coup, view->world, &ac_pq_coup_kind)
    {
      g_autofree char *told = ac_message_render_take (story (view->world, coup->at, coup->stands));
      AcDecision *decision = ac_agenda_ask (agenda, coup->entity.side, &ac_pq_fabricate, _ ("False report for %s: %s"),
                                            ac_side_name (view->world, coup->victim), told);

      decision->optional = coup->answered;
      ac_json_set_id (decision->args, "coup", coup->entity.id);
    }
}

void
ac_pq_draft_fabrications (const AcView *view, GArray *drafts)
{
  AC_EACH_ENTITY (AcPqCoup, coup, view->world, &ac_pq_coup_kind)
    if (coup->entity.side == view->audience && !coup->answered)
      *(AcPqFabricateArgs *) ac_drafts_add (drafts, &ac_pq_fabricate) =
          (AcPqFabricateArgs){ coup->entity.id, coup->at, coup->stands };
}

static const AcField fabricate_fields[] = {
  AC_REF (AcPqFabricateArgs, coup, N_ ("Fabrication"), "piquet.coup", AC_REQUIRED, .unlisted = true),
  AC_POINT (AcPqFabricateArgs, at, N_ ("Where your troops are said to be")),
  STANDS (AcPqFabricateArgs),
  { NULL },
};

static void
suggest_story (const AcWorld *world, void *data)
{
  AcPqFabricateArgs *args = data;
  const AcPqCoup *coup = ac_world_get (world, &ac_pq_coup_kind, args->coup);

  args->at = coup->at;
  args->stands = coup->stands;
}

/* The enemy gives only a place and a number, so that no turn of phrase can betray them. */
static bool
fabricate (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqFabricateArgs *args = data;
  AcWorld *world = umpire->world;
  AcPqCoup *coup = ac_world_edit (world, ac_world_get (world, &ac_pq_coup_kind, args->coup));

  if (ac_point_is_set (args->at))
    coup->at = ac_pq_reported_place (world, args->at);
  coup->stands = args->stands;
  coup->answered = true;

  g_autofree char *told = story (world, coup->at, coup->stands);
  ac_log (umpire, N_ ("%s fabricated a report for %s: %s"), ac_side_name (world, coup->entity.side),
          ac_side_name (world, coup->victim), told);
  ac_tell (umpire, coup->entity.side, N_ ("%s will be told: %s"), ac_side_name (world, coup->victim), told);
  return true;
}

const AcCommand ac_pq_fabricate = {
  "piquet.fabricate",
  N_ ("Fabricate a Report"),
  AC_RECORD (AcPqFabricateArgs, fabricate_fields),
  fabricate,
  suggest_story,
  .by_side = true,
  .by_post = true,
  .own_screen = true,
};

typedef struct
{
  AcId side, enemy;
  AcPoint at;
  int stands;
} PlantArgs;

static const AcField plant_fields[] = {
  AC_REF (PlantArgs, side, N_ ("Told to"), "side", AC_REQUIRED),
  AC_REF (PlantArgs, enemy, N_ ("Whose troops"), "side"),
  AC_POINT (PlantArgs, at, N_ ("Position"), AC_REQUIRED),
  AC_INT (PlantArgs, stands, N_ ("Stands"), 1, AC_PQ_MOST_REPORTED, .initial = 4 * AC_PQ_USUAL_STANDS),
  { NULL },
};

static void
suggest_enemy (const AcWorld *world, void *data)
{
  PlantArgs *args = data;

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    if (!args->enemy && side->id != args->side)
      args->enemy = side->id;
}

/* It is worded, placed and dated as a report that arrived this turn would be. */
static bool
plant (AcUmpire *umpire, const void *data, GError **error)
{
  const PlantArgs *args = data;
  const AcWorld *world = umpire->world;
  const AcCampaign *campaign = ac_campaign (world);
  AcPqTidings tidings = { args->side,     args->enemy,    ac_pq_reported_place (world, args->at), args->stands,
                          campaign->turn, campaign->time, .source = (char *) ac_pq_agents () };

  if (!tidings.enemy || tidings.enemy == args->side)
    return ac_refuse (error, _ ("A report must be of another side’s troops."));
  if (ac_pq_reports_wait (world) && tidings.turn > 1)
    {
      tidings.turn--;
      tidings.time = MAX (tidings.time - ac_pq_options (world)->days_a_turn * AC_DAY, AC_EARLIEST_TIME);
    }
  hand_over (umpire, &tidings);
  ac_log (umpire, N_ ("Planted an agents’ report on %s"), ac_side_name (world, args->side));
  return true;
}

const AcCommand ac_pq_plant_report = { "piquet.plant-report",
                                       N_ ("Plant an Agents’ Report"),
                                       AC_RECORD (PlantArgs, plant_fields),
                                       plant,
                                       suggest_enemy,
                                       .adds_up = true,
                                       .deed = true };
