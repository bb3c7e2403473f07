/* Running the clock: every element marches at once, until two enemies meet or the day ends. */
#include "rules/asl/aftermath/night.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/field/contact-range.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/hazards.h"
#include "rules/asl/lookout.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/core/march.h"

#include <math.h>

/* The day's first light, or its end if there is none. */
static int
dawn_of (const AcWorld *world)
{
  int end = ac_day_end (world);
  int dawn = end - AC_DAY;

  while (dawn < end && !ac_is_daylight (&ac_operation (world)->daylight, dawn))
    dawn++;
  return dawn;
}

static int
dusk_of (const AcWorld *world)
{
  int end = ac_day_end (world);
  int dusk = dawn_of (world);

  while (dusk < end && ac_is_daylight (&ac_operation (world)->daylight, dusk))
    dusk++;
  return dusk;
}

int
ac_march_start (const AcWorld *world, const AcOrder *order)
{
  int end = ac_day_end (world);
  int start = MAX (ac_campaign (world)->time, order->held_until);

  if (order->depart != AC_NO_CLOCK)
    start = MAX (start, end - AC_DAY + ac_time_of_day (order->depart - end));
  return order->by_night || !ac_weather_is_known (world) ? start : MAX (start, dawn_of (world));
}

static AcColumn
plan_column (const AcWorld *world, const AcUnit *unit)
{
  const AcOrder *order = ac_order (world, unit->entity.id);
  AcPace pace = ac_pace (world, unit->entity.id, order->posture, order->stealthy);
  int start = ac_march_start (world, order);

  /* Once dusk has fallen, the next dawn belongs to tomorrow's orders. */
  int stop = order->by_night ? ac_day_end (world) : dusk_of (world);

  return (AcColumn){ unit->entity.id,
                     unit->at,
                     ac_true_route (world, order),
                     pace.kmh * 1000 / AC_HOUR,
                     (order->halted && ac_contact_today (world, unit->entity.id))
                             || ac_unit_is_engaged (world, unit->entity.id)
                         ? 0
                         : pace.km_a_day * 1000 - order->marched,
                     start,
                     stop };
}

static GArray *
plan_columns (const AcWorld *world)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (AcColumn));

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit))
      *(AcColumn *) ac_array_grow (columns) = plan_column (world, unit);
  return columns;
}

static void
run_hazards (AcUmpire *umpire)
{
  g_autoptr (GArray) columns = plan_columns (umpire->world);

  AC_EACH (AcColumn, column, columns)
    if (!ac_point_equal (column->from, ac_column_position (column, column->stop)))
      ac_run_hazards (umpire, column->unit);
}

/* The time of the next contact, or `until`. Every pair that meets at that moment goes into `pairs`. */
static double
find_contacts (const AcWorld *world, const GArray *columns, int until, GArray *pairs)
{
  int now = ac_campaign (world)->time;
  int dawn = dawn_of (world);
  int first_light = dawn < ac_day_end (world) ? MAX (now, dawn) : now;
  double earliest = until;

  g_array_set_size (pairs, 0);
  AC_EACH (AcColumn, a, columns)
    AC_EACH (AcColumn, b, columns)
      {
        if (ac_unit (world, a->unit)->entity.side >= ac_unit (world, b->unit)->entity.side
            || (ac_unit_is_engaged (world, a->unit) && ac_unit_is_engaged (world, b->unit)))
          continue;

        /* Enemies who have lain close overnight clash at dawn, unless one of them is under orders for the night. */
        int from = ac_order (world, a->unit)->by_night || ac_order (world, b->unit)->by_night ? now : first_light;
        AcMeeting meeting = ac_find_meeting (world, a, b, from, MIN (until, (int) earliest + 1));
        if (meeting.time > earliest + 1e-6 || ac_battle_between (world, a->unit, b->unit, ac_campaign (world)->turn))
          continue;
        if (meeting.time < earliest - 1e-6)
          g_array_set_size (pairs, 0);
        earliest = MIN (earliest, meeting.time);
        g_array_append_val (pairs, meeting);
      }
  return earliest;
}

static void
advance (AcUmpire *umpire, const AcColumn *column, double time)
{
  AcProgress progress = ac_column_advance (umpire, column, time);
  if (progress.metres == 0 && progress.waypoints == 0)
    return;

  AcOrder *order = ac_world_edit (umpire->world, ac_order (umpire->world, column->unit));
  AcPoint meant = g_array_index (order->route, AcPoint, order->route->len - 1);
  order->marched += (int) lround (progress.metres);
  ac_going_pass (umpire->world, order, column->from, progress.waypoints);
  g_array_remove_range (order->route, 0, progress.waypoints);
  if (progress.metres > 0)
    ac_element_set_days_in_position (umpire->world, ac_element (umpire->world, column->unit), 0);
  if (order->route->len > 0)
    return;

  const AcUnit *unit = ac_unit (umpire->world, column->unit);
  g_autofree char *where = ac_whereabouts (umpire->world, meant);
  int arrived = progress.metres > 0 ? g_array_index (unit->trail, AcFootprint, unit->trail->len - 1).time
                                    : ac_campaign (umpire->world)->time;

  if (order->on_arrival != AC_NO_POSTURE)
    order->posture = order->on_arrival;
  order->on_arrival = AC_NO_POSTURE;
  order->stealthy = false;
  ac_tell (umpire, unit->entity.id, N_ ("%s reached %s at %s, and is in %s"), unit->name, where,
           ac_clock (arrived).text, ac_term (ac_posture_label (order->posture)));
}

static void
begin_next_day (AcUmpire *umpire)
{
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));

  ac_pass_night (umpire);
  ac_going_pass_night (umpire);
  AC_EACH_ENTITY (AcOrder, old, umpire->world, &ac_order_kind)
    {
      AcOrder *order = ac_world_edit (umpire->world, old);
      order->marched = 0;
      order->halted = false;
      order->depart = AC_NO_CLOCK;
    }
  AC_EACH_ENTITY (AcElement, element, umpire->world, &ac_element_kind)
    if (ac_unit_is_on_map (umpire->world, ac_unit (umpire->world, element->unit)))
      ac_element_set_days_in_position (umpire->world, element,
                                       ac_element_days_in_position (umpire->world, element) + 1);
  campaign->turn++;
  ac_announce (umpire, N_ ("Day %d begins"), campaign->turn);
}

static bool
check_ready (const AcWorld *world, GError **error)
{
  g_autoptr (GArray) unordered = ac_units_awaiting_orders (world);

  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The operation has ended. Begin the next before running the clock."));
  if (!ac_weather_is_known (world))
    return ac_refuse (error, _ ("Roll today’s weather before running the clock."));
  if (ac_army_awaiting_intelligence (world))
    return ac_refuse (error, _ ("Every side needs today’s intelligence before the clock runs."));
  if (unordered->len > 0)
    return ac_refuse (error, _ ("%s has no orders for today."),
                      ac_unit (world, g_array_index (unordered, AcId, 0))->name);
  return !ac_open_battle (world) || ac_refuse (error, _ ("Settle the contact before running the clock again."));
}

typedef struct
{
  int until;
} MarchArgs;

static const AcField march_fields[] = {
  AC_CLOCK (MarchArgs, until, N_ ("Stop early at"), .initial = AC_NO_CLOCK),
  { NULL },
};

static bool
march (AcUmpire *umpire, const void *data, GError **error)
{
  const MarchArgs *args = data;
  AcWorld *world = umpire->world;

  if (!check_ready (world, error))
    return false;
  run_hazards (umpire);

  int now = ac_campaign (world)->time;
  int end = ac_day_end (world);
  int until = args->until == AC_NO_CLOCK ? end : MIN (end, now + 1 + ac_time_of_day (args->until - now - 1));
  g_autoptr (GArray) columns = plan_columns (world);
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (AcMeeting));
  g_autoptr (GArray) ruled = g_array_new (FALSE, FALSE, sizeof (AcMeeting));
  double time = find_contacts (world, columns, until, pairs);

  while (ac_rule_on_ranges (umpire, pairs, ruled))
    time = find_contacts (world, columns, until, pairs);

  int dawn = dawn_of (world);
  int dusk = dusk_of (world);
  if (dawn < dusk)
    ac_asl_keep_lookout (umpire, columns, MAX (now, dawn), MIN (time, dusk));

  /* A contact in the day's last minute still belongs to that day. */
  int minute = MIN ((int) ceil (time - 1e-6), pairs->len > 0 ? end - 1 : end);
  ((AcCampaign *) ac_world_edit (world, ac_campaign (world)))->time = minute;
  AC_EACH (AcColumn, column, columns)
    advance (umpire, column, time);

  ac_log (umpire, N_ ("The clock ran to %s with no contact"), ac_clock (minute).text);
  AC_EACH (AcMeeting, pair, pairs)
    ac_battle_open (umpire, pair->first, pair->second);
  if (pairs->len > 1)
    ac_log (umpire, N_ ("%d contacts at once, starting at %s"), (int) pairs->len,
            ac_open_battle (world)->scenario.where);
  if (minute == end)
    begin_next_day (umpire);
  return true;
}

const AcCommand ac_asl_march = { "asl.march", N_ ("Run the Clock"), AC_RECORD (MarchArgs, march_fields), march };
