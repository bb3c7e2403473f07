#include "rules/core/reports.h"

#include "rules/core/core.h"
#include "rules/core/outlook.h"

/* As a share of the map's longer side. */
#define SAME_SPOT 0.02

/* Going by the place, and not by which unit it was, keeps from telling a side that two sightings are of one enemy. */
bool
ac_report_covers (const AcWorld *world, const AcReport *report, AcId side, AcId enemy, AcPoint at)
{
  return report->entity.side == side && report->entity.map == ac_campaign (world)->entity.map && report->enemy == enemy
         && ac_point_distance (report->at, at) <= SAME_SPOT * ac_outlook_span (world);
}

static void
forget_at (AcWorld *fork, AcId side, AcId enemy, AcPoint at)
{
  AC_EACH_ENTITY (AcReport, old, fork, &ac_report_kind)
    if (ac_report_covers (fork, old, side, enemy, at))
      ac_world_delete (fork, old->entity.id);
}

void
ac_forget_sightings_at (AcWorld *fork, AcId side, const AcUnit *seen)
{
  forget_at (fork, side, seen->entity.side, seen->at);
}

AcReport *
ac_report_blank (AcWorld *fork, AcId side, AcId enemy, AcPoint at)
{
  AcReport *report = ac_world_create (fork, &ac_report_kind, side);

  report->entity.map = ac_campaign (fork)->entity.map;
  report->at = at;
  report->turn = ac_campaign (fork)->turn;
  report->time = ac_campaign (fork)->time;
  report->enemy = enemy;
  report->symbol = AC_SYMBOL_UNKNOWN;
  return report;
}

AcReport *
ac_report_new (AcWorld *fork, AcId side, AcId enemy, AcPoint at)
{
  forget_at (fork, side, enemy, at);
  return ac_report_blank (fork, side, enemy, at);
}

void
ac_report_credit (const AcWorld *world, AcReport *report, AcId observer)
{
  if (observer && !ac_has_text (report->source))
    ac_set_text (&report->source, ac_unit (world, observer)->name);
  if (!ac_ids_hold (report->observers, observer))
    g_array_append_val (report->observers, observer);
}

AcReport *
ac_report_sighting (AcUmpire *umpire, AcId side, AcId unit, const char *text)
{
  const AcUnit *seen = ac_unit (umpire->world, unit);
  g_autoptr (GArray) stations = ac_stations (umpire->world);
  AcReport *report = ac_report_new (umpire->world, side, seen->entity.side, seen->at);

  report->subject = unit;
  ac_set_text (&report->text, text);
  ac_report_credit_witnesses (umpire, report, stations);
  return report;
}

static char *
report_line (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic)
{
  *topic = report->entity.id;
  if (withdrawn)
    return g_strdup ("");

  g_autofree char *where = ac_whereabouts (world, report->at);
  g_autofree char *seen = ac_has_text (report->source)
                              ? ac_message (N_ ("Enemy sighted at %s by %s"), where, report->source)
                              : ac_message (N_ ("Enemy sighted at %s"), where);
  g_autofree char *what = ac_report_gist (report);

  return *what ? ac_message (N_ ("%s: %s"), seen, what) : g_steal_pointer (&seen);
}

static void
tell_one (AcUmpire *umpire, AcId told, const AcReport *report, AcTelling telling)
{
  bool withdrawn = telling == AC_TELLING_WITHDRAWN;
  AcId topic = AC_NO_ID;
  char *line = (umpire->system->report_line ? umpire->system->report_line : report_line) (umpire->world, report,
                                                                                          withdrawn, &topic);

  ac_umpire_take_news (umpire, told, line);

  AcEntry *entry = ac_umpire_last_news (umpire);
  entry->topic = topic;
  entry->withdraws = withdrawn;
  entry->revised_on = telling == AC_TELLING_FRESH ? 0 : MAX (ac_campaign (umpire->world)->turn, 1);
  entry->turn = report->turn;
  entry->time = report->time;
}

void
ac_report_tell (AcUmpire *umpire, const AcReport *report, AcTelling telling)
{
  guint count = report->observers->len;
  bool told = false;

  /* Each revised line replaces the one before, so the first observer's must come last. */
  for (guint i = 0; i < count; i++)
    {
      AcId observer = g_array_index (report->observers, AcId, telling == AC_TELLING_FRESH ? i : count - 1 - i);

      if (observer)
        tell_one (umpire, observer, report, telling);
      told |= observer != AC_NO_ID;
    }
  if (!told)
    tell_one (umpire, report->entity.side, report, telling);
}

void
ac_report_withdraw_at (AcUmpire *umpire, AcId side, AcId enemy, AcPoint at)
{
  AC_EACH_ENTITY (AcReport, old, umpire->world, &ac_report_kind)
    if (ac_report_covers (umpire->world, old, side, enemy, at))
      ac_report_tell (umpire, old, AC_TELLING_WITHDRAWN);
}

bool
ac_report_file (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error)
{
  if (before && before->turn != report->turn)
    ac_report_tell (umpire, before, AC_TELLING_WITHDRAWN);
  if (umpire->system->file_report && !umpire->system->file_report (umpire, report, before, error))
    return false;
  ac_report_tell (umpire, report, AC_TELLING_REVISED);
  return true;
}

typedef struct
{
  AcId unit, side, report;
  bool identified;
  char *text;
} ReportArgs;

static const AcField add_fields[] = {
  AC_REF (ReportArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_REF (ReportArgs, side, N_ ("Seen by"), "side"),
  AC_BOOL (ReportArgs, identified, N_ ("They can tell its type")),
  AC_TEXT (ReportArgs, text, N_ ("What they saw")),
  { NULL },
};

static void
suggest_observer (const AcWorld *world, void *data)
{
  ReportArgs *args = data;

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    if (!args->side && side->id != ac_unit (world, args->unit)->entity.side)
      args->side = side->id;
}

static bool
add_report (AcUmpire *umpire, const void *data, GError **error)
{
  const ReportArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);

  if (!args->side || args->side == unit->entity.side)
    return ac_refuse (error, _ ("Choose a side other than the one that %s belongs to."), unit->name);
  if (!ac_unit_is_on_map (umpire->world, unit))
    return ac_refuse (error, _ ("%s is not on the map."), unit->name);

  ac_report_withdraw_at (umpire, args->side, unit->entity.side, unit->at);

  AcReport *report = ac_report_sighting (umpire, args->side, args->unit, args->text);
  if (args->identified)
    report->symbol = unit->symbol;
  ac_log (umpire, N_ ("%s was sighted by %s"), unit->name, ac_side_name (umpire->world, args->side));
  return ac_report_file (umpire, report, NULL, error);
}

const AcCommand ac_report_add = { "report.add", N_ ("Report a Sighting"), AC_RECORD (ReportArgs, add_fields),
                                  add_report, suggest_observer };

static const AcField remove_fields[] = { AC_REF (ReportArgs, report, N_ ("Report"), "report", AC_REQUIRED), { NULL } };

static bool
remove_report (AcUmpire *umpire, const void *data, GError **error)
{
  const AcEntity *report = ac_world_get (umpire->world, NULL, ((const ReportArgs *) data)->report);

  ac_log (umpire, N_ ("Removed a sighting held by %s"), ac_side_name (umpire->world, report->side));
  if (!umpire->actor)
    ac_report_tell (umpire, (const AcReport *) report, AC_TELLING_WITHDRAWN);
  ac_world_delete (umpire->world, report->id);
  return true;
}

const AcCommand ac_report_remove = { "report.remove", N_ ("Remove Sighting"), AC_RECORD (ReportArgs, remove_fields),
                                     remove_report, .by_side = true };
