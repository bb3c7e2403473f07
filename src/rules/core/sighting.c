/* Sightings that go by distance. */
#include "rules/core/reports.h"

#define USUAL_SIGHT (-1)
#define TURNS_KEPT 6

typedef struct
{
  AcEntity entity;
  int metres; /* Or USUAL_SIGHT. */
  int turns_kept;
} Settings;

#define SETTINGS                                                                                                       \
  AC_INT (Settings, metres, N_ ("Sighting distance in metres"), USUAL_SIGHT, AC_MAX_METRES, .initial = USUAL_SIGHT,    \
          .help = N_ ("With 0, only you report sightings")),                                                           \
      AC_INT (Settings, turns_kept, N_ ("Turns that a sighting is kept"), 0, 1000000, .initial = TURNS_KEPT,           \
              .help = N_ ("With 0, it is kept for good"))

static const AcField kept_fields[] = { AC_ENTITY_FIELDS, SETTINGS, { NULL } };
static const AcField arg_fields[] = { SETTINGS, { NULL } };
static const AcKind settings_kind = { "sighting-settings", AC_SEEN_BY_REFEREE, AC_RECORD (Settings, kept_fields) };

int
ac_sight (const AcSystem *system, const AcWorld *world)
{
  const Settings *settings = ac_world_only (world, &settings_kind);

  if (settings && settings->metres != USUAL_SIGHT)
    return settings->metres;
  return system->usual_sight ? system->usual_sight (world) : 0;
}

static void
suggest_settings (const AcWorld *world, void *args)
{
  if (ac_world_only (world, &settings_kind))
    ac_record_copy (&ac_sighting_settings.args, args, ac_world_only (world, &settings_kind));
}

static bool
change_settings (AcUmpire *umpire, const void *args, GError **error)
{
  const Settings *old = ac_world_only (umpire->world, &settings_kind);

  ac_record_copy (&ac_sighting_settings.args,
                  old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &settings_kind, AC_NO_ID),
                  args);
  ac_log (umpire, N_ ("Changed the rules for sightings"));
  return true;
}

const AcCommand ac_sighting_settings = { "sighting.settings", N_ ("Sightings"), AC_RECORD (Settings, arg_fields),
                                         change_settings, suggest_settings };

GArray *
ac_stations (const AcWorld *world)
{
  GArray *stations = ac_array_new (sizeof (AcStation), NULL);

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit))
      *(AcStation *) ac_array_grow (stations) = (AcStation){ unit->entity.id, unit->at };
  return stations;
}

static AcId
side_of (const AcUmpire *umpire, const AcStation *station)
{
  return ac_unit (umpire->world, station->unit)->entity.side;
}

static const AcStation *
nearest (const AcUmpire *umpire, AcId side, AcPoint at, const GArray *stations)
{
  const AcStation *best = NULL;
  double least = G_MAXDOUBLE;

  AC_EACH (AcStation, station, stations)
    {
      AcVec way = { (double) station->at.x - at.x, (double) station->at.y - at.y };
      double square = way.x * way.x + way.y * way.y;

      if (square < least && side_of (umpire, station) == side)
        {
          best = station;
          least = square;
        }
    }
  return best;
}

int
ac_station_sight (const AcStation *station, int sight)
{
  return (int) ((gint64) sight * (100 - station->dimmed_percent) / 100);
}

bool
ac_side_sees (const AcUmpire *umpire, AcId side, AcPoint at, const GArray *stations)
{
  const AcStation *watcher = nearest (umpire, side, at, stations);
  int sight = ac_sight (umpire->system, umpire->world);

  return sight > 0 && watcher && ac_point_distance (watcher->at, at) <= ac_station_sight (watcher, sight);
}

void
ac_report_credit_witnesses (const AcUmpire *umpire, AcReport *report, const GArray *stations)
{
  const AcStation *first = nearest (umpire, report->entity.side, report->at, stations);
  int sight = ac_sight (umpire->system, umpire->world);

  if (first)
    ac_report_credit (umpire->world, report, first->unit);
  AC_EACH (AcStation, station, stations)
    if (ac_point_distance (station->at, report->at) <= ac_station_sight (station, sight)
        && side_of (umpire, station) == report->entity.side)
      ac_report_credit (umpire->world, report, station->unit);
}

void
ac_report_station (AcUmpire *umpire, AcId side, const AcStation *seen, const GArray *stations, int time)
{
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, seen->unit);

  if (seen->unseen)
    return;

  /* Two that stand together make one report, so that not even a gap in its ids lets the side count them. */
  AC_EACH_ENTITY (AcReport, old, world, &ac_report_kind)
    if (old->turn == ac_campaign (world)->turn && ac_report_covers (world, old, side, unit->entity.side, seen->at))
      return;

  AcReport *report = ac_report_new (world, side, unit->entity.side, seen->at);
  report->subject = seen->unit;
  report->time = time;
  ac_report_credit_witnesses (umpire, report, stations);
  ac_report_tell (umpire, report, AC_TELLING_FRESH);
  ac_aside (umpire, N_ ("%s was sighted by %s"), unit->name, ac_side_name (world, side));
}

void
ac_look_around (AcUmpire *umpire, const GArray *stations, int time)
{
  const AcCampaign *campaign = ac_campaign (umpire->world);

  AC_EACH_ENTITY (AcReport, old, umpire->world, &ac_report_kind)
    if (old->entity.map == campaign->entity.map && old->turn < campaign->turn
        && ac_side_sees (umpire, old->entity.side, old->at, stations))
      ac_world_delete (umpire->world, old->entity.id);
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    AC_EACH (AcStation, station, stations)
      if (side_of (umpire, station) != side->id && ac_side_sees (umpire, side->id, station->at, stations))
        ac_report_station (umpire, side->id, station, stations, time);
}

static bool
has_turn_ended (const AcWorld *fork)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  AC_EACH (AcChange, change, changes)
    if (change->kind == &ac_campaign_kind && change->before)
      return ((const AcCampaign *) change->before)->turn != ac_campaign (fork)->turn;
  return false;
}

static void
forget_old_reports (AcUmpire *umpire)
{
  const Settings *settings = ac_world_only (umpire->world, &settings_kind);
  int kept = settings ? settings->turns_kept : TURNS_KEPT;

  if (kept == 0 || !has_turn_ended (umpire->world))
    return;
  AC_EACH_ENTITY (AcReport, report, umpire->world, &ac_report_kind)
    if (ac_campaign (umpire->world)->turn - report->turn > kept)
      ac_world_delete (umpire->world, report->entity.id);
}

static const AcKind *const kinds[] = { &settings_kind, NULL };
static const AcCommand *const commands[] = { &ac_sighting_settings, NULL };

const AcModule ac_sighting_module = { N_ ("Sightings by distance"), kinds, .commands = commands,
                                      .keep_up = forget_old_reports };
