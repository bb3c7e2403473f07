/* What the marching elements see of each other. It is a house rule, so it tells only that something is there. */
#include "rules/asl/lookout.h"

#include "rules/asl/field/contact-range.h"
#include "rules/asl/operation.h"
#include "rules/core/reports.h"

#include <math.h>

int
ac_asl_usual_sight (const AcWorld *world)
{
  return ac_operation (world)->contact_metres * 4 / 3;
}

/* Weather shortens sight as it does the contact range. */
static int
dimming (const AcWorld *world)
{
  const AcOperation *operation = ac_operation (world);

  return operation->range_modifiers ? 100 - ac_contact_range (world, &(AcRangeFacts){ 100, operation->weather }) : 0;
}

static GArray *
stations_at (const AcWorld *world, const GArray *columns, double time)
{
  GArray *stations = ac_array_new (sizeof (AcStation), NULL);

  AC_EACH (AcColumn, column, columns)
    *(AcStation *) ac_array_grow (stations) =
        (AcStation){ column->unit, ac_column_position (column, time), ac_is_stalking (world, column->unit, AC_NO_ID),
                     dimming (world) };
  return stations;
}

/* An enemy that has passed out of sight again is reported where it was first seen. */
static void
report_passing (AcUmpire *umpire, AcId side, const GArray *columns, guint enemy, int from, double until)
{
  const AcColumn *seen = &g_array_index (columns, AcColumn, enemy);
  AcStation any = { .dimmed_percent = dimming (umpire->world) };
  int sight = ac_station_sight (&any, ac_sight (umpire->system, umpire->world));
  double first = G_MAXDOUBLE;

  AC_EACH (AcColumn, watcher, columns)
    if (ac_unit (umpire->world, watcher->unit)->entity.side == side)
      {
        double time = ac_columns_meet (watcher, seen, from, (int) ceil (until), sight);
        first = MIN (first, time);
      }
  if (first > until)
    return;

  g_autoptr (GArray) stations = stations_at (umpire->world, columns, first);
  ac_report_station (umpire, side, &g_array_index (stations, AcStation, enemy), stations, (int) first);
}

void
ac_asl_keep_lookout (AcUmpire *umpire, const GArray *columns, int from, double until)
{
  if (until < from || ac_sight (umpire->system, umpire->world) == 0)
    return;

  g_autoptr (GArray) last = stations_at (umpire->world, columns, until);
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    for (guint i = 0; i < last->len; i++)
      {
        const AcStation *station = &g_array_index (last, AcStation, i);

        if (ac_unit (umpire->world, station->unit)->entity.side != side->id
            && !ac_side_sees (umpire, side->id, station->at, last))
          report_passing (umpire, side->id, columns, i, from, until);
      }
  ac_look_around (umpire, last, (int) until);
}
