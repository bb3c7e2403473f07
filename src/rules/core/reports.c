#include "rules/core/core.h"

/* As a share of the map's longer side. */
#define SAME_SPOT 0.02

/* Going by the place, and not by which unit it was, keeps from telling a side that two sightings are of one enemy. */
void
ac_forget_sightings_at (AcWorld *fork, AcId side, const AcUnit *seen)
{
  AcVec extent = ac_ground_extent (&ac_current_map (fork)->ground);

  AC_EACH_ENTITY (AcReport, old, fork, &ac_report_kind)
    if (old->entity.side == side && old->entity.map == seen->entity.map && old->enemy == seen->entity.side
        && ac_point_distance (old->at, seen->at) <= SAME_SPOT * MAX (extent.x, extent.y))
      ac_world_delete (fork, old->entity.id);
}

AcReport *
ac_report_sighting (AcUmpire *umpire, AcId side, AcId unit, const char *text)
{
  const AcUnit *seen = ac_unit (umpire->world, unit);

  ac_forget_sightings_at (umpire->world, side, seen);

  AcReport *report = ac_world_create (umpire->world, &ac_report_kind, side);
  report->entity.map = seen->entity.map;
  report->at = seen->at;
  report->turn = ac_campaign (umpire->world)->turn;
  report->time = ac_campaign (umpire->world)->time;
  report->enemy = seen->entity.side;
  report->symbol = AC_SYMBOL_UNKNOWN;
  report->subject = unit;
  ac_set_text (&report->text, text);
  return report;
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

  g_autofree char *where = ac_whereabouts (umpire->world, unit->at);
  AcReport *report = ac_report_sighting (umpire, args->side, args->unit, args->text);
  if (args->identified)
    report->symbol = unit->symbol;
  ac_log (umpire, N_ ("%s was sighted by %s"), unit->name, ac_side_name (umpire->world, args->side));
  ac_tell (umpire, args->side, N_ ("Enemy sighted at %s"), where);
  return true;
}

const AcCommand ac_report_add = { "report.add", N_ ("Report a Sighting"), AC_RECORD (ReportArgs, add_fields),
                                  add_report, suggest_observer };

static const AcField remove_fields[] = { AC_REF (ReportArgs, report, N_ ("Report"), "report", AC_REQUIRED), { NULL } };

static bool
remove_report (AcUmpire *umpire, const void *data, GError **error)
{
  const AcEntity *report = ac_world_get (umpire->world, NULL, ((const ReportArgs *) data)->report);

  ac_log (umpire, N_ ("Removed a sighting held by %s"), ac_side_name (umpire->world, report->side));
  ac_world_delete (umpire->world, report->id);
  return true;
}

const AcCommand ac_report_remove = { "report.remove", N_ ("Remove Sighting"), AC_RECORD (ReportArgs, remove_fields),
                                     remove_report, .by_side = true };
