#include "rules/asl/orders.h"

#include "rules/asl/aftermath/ground.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/field/going.h"
#include "rules/asl/operation.h"
#include "rules/core/core.h"

#define DEFAULT_POSTURE AC_HASTY_DEFENCE

static const AcField order_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcOrder, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_INT (AcOrder, turn, N_ ("Day"), 0, 1000000, AC_OWNER),
  AC_CHOICE (AcOrder, posture, N_ ("Posture"), ac_posture_choices, .initial = DEFAULT_POSTURE, AC_OWNER),
  AC_CHOICE (AcOrder, on_arrival, N_ ("On arrival"), ac_optional_posture_choices, .initial = AC_NO_POSTURE, AC_OWNER),
  AC_POINTS (AcOrder, route, N_ ("Route"), AC_OWNER),
  AC_CLOCK (AcOrder, depart, N_ ("Move off at"), .initial = AC_NO_CLOCK, AC_OWNER),
  AC_BOOL (AcOrder, by_night, N_ ("March on after dark"), AC_OWNER),
  AC_BOOL (AcOrder, stealthy, N_ ("Move by stealth"), AC_OWNER),
  AC_TIME (AcOrder, held_until, N_ ("Held up until"), .initial = AC_EARLIEST_TIME, AC_OWNER),
  AC_INT (AcOrder, marched, N_ ("Metres marched today"), 0, AC_MAX_METRES, AC_OWNER),
  AC_BOOL (AcOrder, halted, N_ ("Halted"), AC_OWNER),
  { NULL },
};

const AcKind ac_order_kind = { "asl.order", AC_SEEN_BY_OWNER, AC_RECORD (AcOrder, order_fields) };

const AcOrder *
ac_order (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_order_kind, offsetof (AcOrder, unit), unit);
}

bool
ac_has_orders_for_today (const AcWorld *world, AcId unit)
{
  const AcOrder *order = ac_order (world, unit);

  return order && order->turn == ac_campaign (world)->turn;
}

GArray *
ac_units_awaiting_orders (const AcWorld *world)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (AcId));

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit) && !ac_has_orders_for_today (world, unit->entity.id))
      g_array_append_val (units, unit->entity.id);
  return units;
}

AcPace
ac_pace (const AcWorld *world, AcId unit, AcPosture posture, bool stealthy)
{
  const AcOperation *operation = ac_operation (world);
  double full = ac_element (world, unit)->troops.motorised ? operation->motor_kmh : operation->foot_kmh;
  double careful = operation->careful_kmh / (stealthy ? 2 : 1);

  return ac_posture (world, posture)->full_speed ? (AcPace){ full, full * 24 }
                                                 : (AcPace){ careful, operation->careful_km_a_day };
}

static const AcField arg_fields[] = {
  AC_REF (AcOrderArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_CHOICE (AcOrderArgs, posture, N_ ("Posture"), ac_posture_choices, .initial = DEFAULT_POSTURE),
  AC_BOOL (AcOrderArgs, roll, N_ ("Roll for the posture")),
  AC_CHOICE (AcOrderArgs, correct, N_ ("Soundest posture"), ac_optional_posture_choices, .initial = AC_NO_POSTURE,
             .only_if = "roll=true", .help = N_ ("Intelligence favours it")),
  AC_POINTS (AcOrderArgs, via, N_ ("By way of")),
  AC_POINT (AcOrderArgs, objective, N_ ("Objective"), .help = N_ ("With none, the element holds its ground")),
  AC_CHOICE (AcOrderArgs, on_arrival, N_ ("Posture on arrival"), ac_optional_posture_choices, .initial = AC_NO_POSTURE),
  AC_CLOCK (AcOrderArgs, depart, N_ ("Move off at"), .initial = AC_NO_CLOCK),
  AC_BOOL (AcOrderArgs, by_night, N_ ("March on after dark")),
  AC_BOOL (AcOrderArgs, stealthy, N_ ("Move by stealth"), .help = N_ ("At half speed, toward a sighted enemy")),
  AC_BOOL (AcOrderArgs, draft, N_ ("Keep as a draft"), .unlisted = true),
  { NULL },
};

static void
suggest_standing_order (const AcWorld *world, void *data)
{
  AcOrderArgs *args = data;
  const AcOrder *order = ac_order (world, args->unit);

  if (!order)
    return;
  ac_record_copy_matching (&ac_asl_order.args, args, &ac_order_kind.record, order);
  args->posture = ac_posture_open_to (world, args->unit, order->posture);
  ac_route_suggest (order->route, args->via, &args->objective);
}

static int
nearest_enemy_bpv (const AcWorld *world, const AcUnit *unit)
{
  double least = G_MAXDOUBLE;
  AcId nearest = AC_NO_ID;

  AC_EACH_ENTITY (AcUnit, enemy, world, &ac_unit_kind)
    if (enemy->entity.side != unit->entity.side && ac_unit_is_on_map (world, enemy)
        && ac_point_distance (enemy->at, unit->at) < least)
      {
        least = ac_point_distance (enemy->at, unit->at);
        nearest = enemy->entity.id;
      }
  return nearest ? ac_force_totals (ac_element (world, nearest)->troops.force).bpv : 0;
}

static AcPosture
roll_posture (AcUmpire *umpire, const AcElement *element, AcPosture correct)
{
  const AcArmy *army = ac_army (umpire->world, element->entity.side);
  gint64 known =
      (gint64) nearest_enemy_bpv (umpire->world, ac_unit (umpire->world, element->unit)) * army->believed_percent / 100;
  AcPostureFacts facts = {
    .last_battle = element->troops.last_battle,
    .role = army->role,
    .own_bpv = ac_force_totals (element->troops.force).bpv,
    .enemy_bpv = (int) MIN (known, AC_MAX_STRENGTH),
    .aggressiveness = army->aggressiveness,
    .correct = correct,
    .intelligence_margin = army->intelligence.margin,
  };
  AcPostureResult rolled;

  ac_rule (umpire, &ac_posture_ruling, (AcAbout){ element->unit }, &facts, &rolled);
  return rolled.posture;
}

static AcOrder *
edit_order (AcUmpire *umpire, AcId unit)
{
  const AcOrder *old = ac_order (umpire->world, unit);
  const AcEntity *header = &ac_unit (umpire->world, unit)->entity;
  AcOrder *order =
      old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_order_kind, header->side);

  order->unit = unit;
  order->entity.map = header->map;
  return order;
}

static char *
describe (const AcWorld *world, const AcOrder *order)
{
  const char *name = ac_unit (world, order->unit)->name;
  const char *label = ac_term (ac_posture_label (order->posture));
  g_autofree char *posture = order->stealthy ? ac_message (N_ ("%s by stealth"), label) : g_strdup (label);

  if (order->route->len == 0)
    return ac_message (N_ ("%s: %s, with no march"), name, posture);

  g_autofree char *objective = ac_whereabouts (world, g_array_index (order->route, AcPoint, order->route->len - 1));
  if (order->on_arrival == AC_NO_POSTURE)
    return ac_message (N_ ("%s: %s to %s"), name, posture, objective);
  return ac_message (N_ ("%s: %s to %s, then %s"), name, posture, objective,
                     ac_term (ac_posture_label (order->on_arrival)));
}

static void
issue (AcUmpire *umpire, AcOrder *order)
{
  order->turn = ac_campaign (umpire->world)->turn;
  order->halted = false;
  order->posture = ac_posture_open_to (umpire->world, order->unit, order->posture);
  ac_umpire_take_news (umpire, order->unit, describe (umpire->world, order));
}

static bool
is_same_route (const GArray *a, const GArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (AcPoint)) == 0);
}

static bool
give_order (AcUmpire *umpire, const void *data, GError **error)
{
  const AcOrderArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);
  const AcElement *element = ac_element_needed (umpire->world, args->unit, error);

  if (!element)
    return false;
  if (!ac_unit_is_on_map (umpire->world, unit))
    return ac_refuse (error, _ ("Put %s on the map before giving it orders."), unit->name);
  const AcBattle *contact = ac_contact_today (umpire->world, args->unit);
  if (contact && contact->stage < AC_BATTLE_WAITING)
    return ac_refuse (error,
                      _ ("%s is in contact, and fights in the posture that it had then. Settle the contact first."),
                      unit->name);
  if (args->roll && umpire->actor)
    return ac_refuse (error, _ ("Only the referee can roll for a posture."));

  AcOrder *order = edit_order (umpire, args->unit);
  g_autoptr (GArray) old_route = g_array_copy (order->route);
  if (!ac_route_replace (order->route, args->via, args->objective, error))
    return false;
  if (!is_same_route (order->route, old_route))
    ac_going_set_right (umpire, args->unit);
  ac_record_copy_matching (&ac_order_kind.record, order, &ac_asl_order.args, args);
  if (args->roll)
    order->posture = roll_posture (umpire, element, args->correct);
  order->stealthy &= order->route->len > 0 && !ac_posture (umpire->world, order->posture)->full_speed;

  order->turn = 0;
  if (!args->draft)
    issue (umpire, order);
  ac_umpire_take_log (umpire, describe (umpire->world, order));
  return true;
}

const AcCommand ac_asl_order = {
  "asl.order",     N_ ("Give the Order"), AC_RECORD (AcOrderArgs, arg_fields), give_order, suggest_standing_order,
  .by_side = true, .by_post = true,       .standing = suggest_standing_order
};

static bool
issue_the_rest (AcUmpire *umpire, const void *args, GError **error)
{
  g_autoptr (GArray) units = ac_units_awaiting_orders (umpire->world);

  if (units->len == 0)
    return ac_refuse (error, _ ("Every element on the map has today’s orders."));
  AC_EACH (AcId, unit, units)
    issue (umpire, edit_order (umpire, *unit));
  ac_umpire_take_log (
      umpire,
      ac_message_count (AC_PLURAL ("Issued orders to %d element", "Issued orders to %d elements"), (int) units->len));
  return true;
}

const AcCommand ac_asl_issue_orders = { "asl.issue-orders", N_ ("Issue Orders"), .run = issue_the_rest };
