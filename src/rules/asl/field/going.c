#include "rules/asl/field/going.h"

#include "model/mistake.h"
#include "rules/asl/element.h"

/* clang-format off */
#define PARTICULARS \
  AC_REF (AcGoing, unit, N_("Unit"), "unit", AC_REQUIRED, .unlisted = true), \
  AC_INT (AcGoing, range_percent, N_("Per cent more or less"), -90, 500, \
          .help = N_("Your own modifier. Its side is not told"))
/* clang-format on */

static const AcField range_fields[] = {
  AC_REF (AcRuledRange, enemy, N_ ("Enemy"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcRuledRange, turn, N_ ("Day"), 0, 1000000),
  AC_INT (AcRuledRange, metres, N_ ("Metres"), 0, AC_MAX_METRES),
  { NULL },
};
static const AcRecord range_record = AC_RECORD (AcRuledRange, range_fields);

static const AcField going_fields[] = {
  AC_ENTITY_FIELDS,
  PARTICULARS,
  AC_INT (AcGoing, checked_turn, N_ ("Day of the last check"), 0, 1000000),
  AC_POINTS (AcGoing, astray, N_ ("True route")),
  AC_RECORDS (AcGoing, ranges, N_ ("Overruled contact ranges"), &range_record),
  { NULL },
};

const AcKind ac_going_kind = { "asl.going", AC_SEEN_BY_REFEREE, AC_RECORD (AcGoing, going_fields) };

const AcGoing *
ac_going (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_going_kind, offsetof (AcGoing, unit), unit);
}

AcGoing *
ac_going_edit (AcWorld *fork, AcId unit)
{
  const AcGoing *old = ac_going (fork, unit);
  AcGoing *going = old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_going_kind, AC_NO_ID);

  going->unit = unit;
  going->entity.map = ac_campaign (fork)->entity.map;
  return going;
}

bool
ac_element_has_vehicles (const AcWorld *world, AcId unit)
{
  const AcTroops *troops = &ac_element (world, unit)->troops;

  return troops->motorised || ac_force_totals (troops->force).vehicles > 0;
}

bool
ac_is_astray (const AcWorld *world, const AcOrder *order)
{
  const AcGoing *going = ac_going (world, order->unit);

  return going && order->route->len > 0 && going->astray->len == order->route->len;
}

const GArray *
ac_true_route (const AcWorld *world, const AcOrder *order)
{
  return ac_is_astray (world, order) ? ac_going (world, order->unit)->astray : order->route;
}

/* Only the last leg is wrong. Its side believes it as far along the leg that was ordered as it is along that one. */
static void
deepen_mistake (AcWorld *fork, const AcOrder *order, AcPoint from)
{
  const AcUnit *unit = ac_unit (fork, order->unit);
  const GArray *route = ac_true_route (fork, order);
  AcPoint wrong = g_array_index (route, AcPoint, route->len - 1);
  AcPoint meant = g_array_index (order->route, AcPoint, route->len - 1);
  AcPoint start = route->len > 1 ? g_array_index (route, AcPoint, route->len - 2) : from;

  if (ac_point_equal (unit->at, start) || ac_point_equal (wrong, start))
    return;

  const AcMistake *old = ac_mistake_of (fork, order->unit);
  AcMistake *mistake = old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_mistake_kind, AC_NO_ID);
  double share = 1 - ac_point_distance (unit->at, wrong) / ac_point_distance (start, wrong);

  if (!ac_point_equal (mistake->actual, start))
    {
      mistake->believed = start;
      mistake->since = g_array_index (unit->trail, AcFootprint, unit->trail->len > 1 ? unit->trail->len - 2 : 0).time;
    }
  mistake->entity.map = unit->entity.map;
  mistake->unit = order->unit;
  mistake->believed = ac_vec_round (ac_vec_between (ac_vec (mistake->believed), ac_vec (meant), share));
  mistake->actual = unit->at;
}

void
ac_going_pass (AcWorld *fork, const AcOrder *order, AcPoint from, guint waypoints)
{
  if (!ac_is_astray (fork, order))
    return;
  if (waypoints + 1 >= order->route->len)
    deepen_mistake (fork, order, from);
  g_array_remove_range (ac_going_edit (fork, order->unit)->astray, 0, waypoints);
}

void
ac_going_set_right (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcGoing *going = ac_going (world, unit);
  const AcMistake *mistake = ac_mistake_of (world, unit);

  if (going && going->astray->len > 0)
    g_array_set_size (ac_going_edit (world, unit)->astray, 0);
  if (!mistake)
    return;

  const AcElement *element = ac_element (world, unit);
  int days = ac_element_days_in_position (world, element);
  if (ac_mistake_holds (world, mistake))
    {
      g_autofree char *where = ac_whereabouts (world, mistake->actual);

      ac_umpire_take_shared_detail (
          umpire, unit,
          ac_message (N_ ("%s was lost, and finds that it is at %s"), ac_unit (world, unit)->name, where));
    }
  ac_world_delete (world, mistake->entity.id);
  ac_element_set_days_in_position (world, element, days);
}

void
ac_going_pass_night (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcMistake, mistake, umpire->world, &ac_mistake_kind)
    {
      const AcOrder *order = ac_order (umpire->world, mistake->unit);

      if (!order || !ac_is_astray (umpire->world, order))
        ac_going_set_right (umpire, mistake->unit);
    }
}

static const AcField arg_fields[] = { PARTICULARS, { NULL } };

static void
suggest_as_it_is (const AcWorld *world, void *args)
{
  const AcGoing *going = ac_going (world, ((AcGoing *) args)->unit);

  if (going)
    ac_record_copy (&ac_asl_range_modifier.args, args, going);
}

static bool
change_going (AcUmpire *umpire, const void *args, GError **error)
{
  AcId unit = ((const AcGoing *) args)->unit;

  if (!ac_element_needed (umpire->world, unit, error))
    return false;
  ac_record_copy (&ac_asl_range_modifier.args, ac_going_edit (umpire->world, unit), args);
  ac_log (umpire, N_ ("Changed the contact range of %s"), ac_unit (umpire->world, unit)->name);
  return true;
}

const AcCommand ac_asl_range_modifier = { "asl.range-modifier", N_ ("Contact Range"), AC_RECORD (AcGoing, arg_fields),
                                          change_going, suggest_as_it_is };
