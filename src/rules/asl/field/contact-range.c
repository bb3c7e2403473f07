#include "rules/asl/field/contact-range.h"

#include "rules/asl/battle.h"
#include "rules/asl/field/going.h"
#include "rules/asl/operation.h"

/* How far the ground of a named place is taken to stretch. */
#define GROUND_METRES 750

static AcCover
cover_at (const AcWorld *world, AcPoint at)
{
  static const AcCover covers[] = { [AC_PLACE_VILLAGE] = AC_COVER_ORDINARY,
                                    [AC_PLACE_TOWN] = AC_COVER_TOWN,
                                    [AC_PLACE_WOODS] = AC_COVER_WOODS,
                                    [AC_PLACE_HILL] = AC_COVER_HILL,
                                    [AC_PLACE_OPEN] = AC_COVER_OPEN };
  const AcPlace *place = ac_place_near (world, at);

  return place && ac_point_distance (place->at, at) <= GROUND_METRES ? covers[place->type] : AC_COVER_ORDINARY;
}

static bool
tells_of (const AcWorld *world, const AcReport *report, const AcUnit *enemy)
{
  return report->subject == enemy->entity.id
         || (report->enemy == enemy->entity.side
             && ac_point_distance (report->at, enemy->at) <= ac_operation (world)->contact_metres);
}

bool
ac_is_stalking (const AcWorld *world, AcId unit, AcId enemy)
{
  const AcOrder *order = ac_order (world, unit);

  if (!order || !order->stealthy)
    return false;
  AC_EACH_ENTITY (AcReport, report, world, &ac_report_kind)
    if (report->entity.side == order->entity.side && report->entity.map == ac_campaign (world)->entity.map
        && !ac_report_is_stale (world, report) && (!enemy || tells_of (world, report, ac_unit (world, enemy))))
      return true;
  return false;
}

/* What one element brings to the range. */
typedef struct
{
  bool fast, has_vehicles, stalking;
  int modifier;
  AcPoint at;
  AcCover cover;
  bool moving;
} Party;

static Party
party_of (const AcWorld *world, AcId unit, AcId enemy)
{
  const AcOrder *order = ac_order (world, unit);
  const AcGoing *going = ac_going (world, unit);
  AcPoint at = ac_unit (world, unit)->at;

  return (Party){ order && ac_posture (world, order->posture)->full_speed,
                  ac_element_has_vehicles (world, unit),
                  ac_is_stalking (world, unit, enemy),
                  going ? going->range_percent : 0,
                  at,
                  cover_at (world, at),
                  order && order->route->len > 0 && !order->halted };
}

static void
follow (const AcWorld *world, Party *party, const AcColumn *column, int minute)
{
  AcPoint at = ac_column_position (column, minute);

  if (!ac_point_equal (at, party->at))
    party->cover = cover_at (world, at);
  party->at = at;
  party->moving = !ac_point_equal (at, ac_column_position (column, minute + 1));
}

static AcRangeFacts
facts_at (const AcOperation *operation, const Party *a, const Party *b, int minute)
{
  if (!operation->range_modifiers)
    return (AcRangeFacts){ operation->contact_metres, .modifier = a->modifier + b->modifier };
  return (AcRangeFacts){ operation->contact_metres,
                         operation->weather,
                         !ac_is_daylight (&operation->daylight, minute),
                         a->cover,
                         b->cover,
                         (a->moving && a->fast) + (b->moving && b->fast),
                         (a->moving && a->has_vehicles) + (b->moving && b->has_vehicles),
                         a->stalking || b->stalking,
                         a->modifier + b->modifier };
}

AcRangeFacts
ac_range_facts_of (const AcWorld *world, AcId unit)
{
  Party party = party_of (world, unit, AC_NO_ID);
  AcRangeFacts facts = facts_at (ac_operation (world), &party, &(Party){ 0 }, ac_campaign (world)->time);

  if (!ac_weather_is_known (world))
    {
      facts.weather = AC_CLEAR;
      facts.night = false;
    }
  return facts;
}

static bool
is_like (const AcRangeFacts *a, const AcRangeFacts *b)
{
  return a->night == b->night && a->first_ground == b->first_ground && a->second_ground == b->second_ground
         && a->hurrying == b->hurrying && a->driving == b->driving;
}

/* The range that the referee has put in place of the rules' for today, or 0. */
static int
overruled_range (const AcWorld *world, AcId first, AcId second)
{
  const AcGoing *going = ac_going (world, first);

  AC_EACH (AcRuledRange, range, going ? going->ranges : NULL)
    if (range->enemy == second && range->turn == ac_campaign (world)->turn)
      return range->metres;
  return 0;
}

/* Two that have not moved since they met yesterday know of each other, whatever today's weather. */
static bool
are_still_facing (const AcWorld *world, const AcBattle *yesterday, const AcColumn *a, const AcColumn *b)
{
  return yesterday && ac_point_equal (ac_battle_part_of (world, yesterday, a->unit)->at, a->from)
         && ac_point_equal (ac_battle_part_of (world, yesterday, b->unit)->at, b->from);
}

AcMeeting
ac_find_meeting (const AcWorld *world, const AcColumn *a, const AcColumn *b, int from, int until)
{
  const AcOperation *operation = ac_operation (world);
  const AcBattle *yesterday = ac_battle_between (world, a->unit, b->unit, ac_campaign (world)->turn - 1);
  AcMeeting meeting = { a->unit, b->unit, G_MAXDOUBLE };
  Party first = party_of (world, a->unit, b->unit);
  Party second = party_of (world, b->unit, a->unit);
  int overruled = overruled_range (world, a->unit, b->unit);

  /* Positions are whole metres, so two that halted on the very edge of contact may have been rounded just out of it. */
  double slack = yesterday ? G_SQRT2 : 0;
  double apart = ac_point_distance (a->from, b->from);

  if (from <= until && are_still_facing (world, yesterday, a, b)
      && ac_columns_meet (a, b, from, from, apart + slack) <= from)
    return (AcMeeting){ a->unit, b->unit, from };

  /* The range holds good for each stretch of minutes in which the facts do. */
  for (int start = from, minute = from; minute <= until && meeting.time == G_MAXDOUBLE; minute++)
    {
      follow (world, &first, a, minute);
      follow (world, &second, b, minute);

      AcRangeFacts facts = facts_at (operation, &first, &second, minute);
      if (minute == from)
        meeting.facts = facts;
      if (minute < until && is_like (&facts, &meeting.facts))
        continue;

      int range = overruled ? overruled : ac_contact_range (world, &meeting.facts);
      meeting.time = ac_columns_meet (a, b, start, minute, range + slack);
      meeting.modified = !overruled && range != operation->contact_metres;
      if (meeting.time == G_MAXDOUBLE)
        meeting.facts = facts;
      start = minute;
    }
  return meeting;
}

static bool
is_among (const AcMeeting *meeting, const GArray *meetings)
{
  AC_EACH (AcMeeting, other, meetings)
    if (other->first == meeting->first && other->second == meeting->second)
      return true;
  return false;
}

static void
keep_range (AcWorld *fork, const AcMeeting *meeting, int metres)
{
  GArray *ranges = ac_going_edit (fork, meeting->first)->ranges;
  AcRuledRange range = { meeting->second, ac_campaign (fork)->turn, metres };

  if (ranges->len > 0 && g_array_index (ranges, AcRuledRange, 0).turn != range.turn)
    g_array_set_size (ranges, 0);
  g_array_append_val (ranges, range);
}

bool
ac_rule_on_ranges (AcUmpire *umpire, const GArray *meetings, GArray *ruled)
{
  bool overruled = false;

  AC_EACH (AcMeeting, meeting, meetings)
    {
      AcRange range;

      if (!meeting->modified || is_among (meeting, ruled))
        continue;
      g_array_append_vals (ruled, meeting, 1);
      ac_rule (umpire, &ac_range_ruling, (AcAbout){ meeting->first, meeting->second }, &meeting->facts, &range);
      if (!umpire->error && range.metres != ac_contact_range (umpire->world, &meeting->facts))
        {
          keep_range (umpire->world, meeting, range.metres);
          overruled = true;
        }
    }
  return overruled;
}
