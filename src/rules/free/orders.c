#include "rules/free/orders.h"

#include "rules/core/core.h"
#include "rules/core/outlook.h"

/* How near its objective a counter must be dropped to have arrived, as a share of the map's longer side. */
#define NEAR_ENOUGH 0.02

static const AcField order_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcFreeOrder, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_INT (AcFreeOrder, turn, N_ ("Turn"), 0, 1000000, AC_OWNER),
  AC_POINTS (AcFreeOrder, route, N_ ("Route"), AC_OWNER),
  AC_TEXT (AcFreeOrder, instructions, N_ ("Instructions"), .prose = true, AC_OWNER),
  AC_INT (AcFreeOrder, moved_turn, N_ ("Last moved"), 0, 1000000, AC_OWNER),
  { NULL },
};

const AcKind ac_free_order_kind = { "free.order", AC_SEEN_BY_OWNER, AC_RECORD (AcFreeOrder, order_fields) };

const AcFreeOrder *
ac_free_order (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_free_order_kind, offsetof (AcFreeOrder, unit), unit);
}

bool
ac_free_awaits_orders (const AcWorld *world, const AcUnit *unit)
{
  const AcFreeOrder *order = ac_free_order (world, unit->entity.id);

  return ac_unit_is_on_map (world, unit) && (!order || order->turn != ac_campaign (world)->turn);
}

bool
ac_free_order_is_pending (const AcWorld *world, const AcFreeOrder *order)
{
  return order->route->len > 0 && order->moved_turn != ac_campaign (world)->turn
         && ac_unit_is_on_map (world, ac_unit (world, order->unit));
}

static AcPoint
objective_of (const AcFreeOrder *order)
{
  return order->route->len ? g_array_index (order->route, AcPoint, order->route->len - 1) : AC_NOWHERE;
}

char *
ac_free_order_message (const AcWorld *world, const AcFreeOrder *order)
{
  if (order->route->len == 0)
    return g_strdup (ac_has_text (order->instructions) ? order->instructions : ac_term (N_ ("Stay in place")));

  g_autofree char *where = ac_whereabouts (world, objective_of (order));
  return ac_has_text (order->instructions) ? ac_message (N_ ("To %s. %s"), where, order->instructions)
                                           : ac_message (N_ ("To %s"), where);
}

static const AcField arg_fields[] = {
  AC_REF (AcFreeOrderArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_POINTS (AcFreeOrderArgs, via, N_ ("By way of")),
  AC_POINT (AcFreeOrderArgs, objective, N_ ("Objective"), .help = N_ ("With none, the element stays where it is")),
  AC_TEXT (AcFreeOrderArgs, instructions, N_ ("Instructions"), .prose = true),
  { NULL },
};

static void
suggest_standing_order (const AcWorld *world, void *data)
{
  AcFreeOrderArgs *args = data;
  const AcFreeOrder *order = ac_free_order (world, args->unit);

  if (!order)
    return;
  ac_set_text (&args->instructions, order->instructions);
  ac_route_suggest (order->route, args->via, &args->objective);
}

static bool
give_order (AcUmpire *umpire, const void *data, GError **error)
{
  const AcFreeOrderArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, args->unit);
  const AcFreeOrder *old = ac_free_order (world, args->unit);

  if (unit->formation)
    return ac_refuse (error, _ ("%s is a formation. Orders go to its elements."), unit->name);
  if (!ac_unit_is_on_map (world, unit))
    return ac_refuse (error, _ ("Put %s on the map before giving it orders."), unit->name);

  AcFreeOrder *order =
      old ? ac_world_edit (world, old) : ac_world_create (world, &ac_free_order_kind, unit->entity.side);
  if (!ac_route_replace (order->route, args->via, args->objective, error))
    return false;
  order->entity.map = unit->entity.map;
  order->unit = args->unit;
  order->turn = ac_campaign (world)->turn;
  ac_set_text (&order->instructions, args->instructions);

  g_autofree char *gist = ac_free_order_message (world, order);
  ac_log (umpire, N_ ("Orders for %s: %s"), unit->name, gist);
  ac_tell (umpire, args->unit, N_ ("Orders for %s: %s"), unit->name, gist);
  return true;
}

const AcCommand ac_free_give_order = {
  "free.order",    N_ ("Give the Order"), AC_RECORD (AcFreeOrderArgs, arg_fields), give_order, suggest_standing_order,
  .by_side = true, .by_post = true,       .standing = suggest_standing_order
};

typedef struct
{
  AcId unit;
  double km;
} MoveArgs;

static const AcField move_fields[] = {
  AC_REF (MoveArgs, unit, N_ ("Only this element"), "unit", .unlisted = true),
  AC_NUMBER (MoveArgs, km, N_ ("No further than, km"), 0, 40000, .help = N_ ("With 0, each goes the whole way")),
  { NULL },
};

static bool
carry_out_one (AcUmpire *umpire, AcFreeOrder *order, double metres, GError **error)
{
  g_autoptr (GArray) move = ac_drafts_new ();
  AcPoint at = ac_unit (umpire->world, order->unit)->at;

  while (order->route->len > 0 && metres > 0)
    {
      AcPoint next = g_array_index (order->route, AcPoint, 0);
      double leg = ac_point_distance (at, next);

      at = leg <= metres ? next : ac_vec_round (ac_vec_between (ac_vec (at), ac_vec (next), metres / leg));
      if (leg <= metres)
        g_array_remove_index (order->route, 0);
      metres -= leg;
    }
  order->moved_turn = ac_campaign (umpire->world)->turn;
  ac_draft_move (move, order->unit, at);
  return ac_umpire_give_all (umpire, move, error);
}

static bool
carry_out (AcUmpire *umpire, const void *data, GError **error)
{
  const MoveArgs *args = data;
  int moved = 0;

  AC_EACH_ENTITY (AcFreeOrder, order, umpire->world, &ac_free_order_kind)
    if ((!args->unit || order->unit == args->unit) && ac_free_order_is_pending (umpire->world, order))
      {
        if (!carry_out_one (umpire, ac_world_edit (umpire->world, order), args->km > 0 ? args->km * 1000 : G_MAXDOUBLE,
                            error))
          return false;
        moved++;
      }
  ac_umpire_take_log (
      umpire, ac_message_count (AC_PLURAL ("Moved %d element as ordered", "Moved %d elements as ordered"), moved));
  return moved > 0 || ac_refuse (error, _ ("No ordered move is left to make this turn."));
}

const AcCommand ac_free_carry_out = { "free.carry-out", N_ ("Carry Out the Moves"), AC_RECORD (MoveArgs, move_fields),
                                      carry_out };

/* The legs before the one nearest to where it now stands are behind it. */
static guint
waypoints_passed (const GArray *route, AcPoint from, AcPoint at)
{
  double least = G_MAXDOUBLE;
  guint passed = 0;

  for (guint i = 0; i < route->len; from = g_array_index (route, AcPoint, i++))
    {
      double distance =
          ac_vec_distance_to_segment (ac_vec (at), ac_vec (from), ac_vec (g_array_index (route, AcPoint, i)));

      if (distance <= least)
        {
          least = distance;
          passed = i;
        }
    }
  return passed;
}

static bool
is_changed (const GArray *changes, AcId id)
{
  AC_EACH (AcChange, change, changes)
    if (change->id == id)
      return true;
  return false;
}

bool
ac_free_follow_moves (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) changes = ac_world_changes (world);

  AC_EACH (AcChange, change, changes)
    {
      const AcUnit *before = (const AcUnit *) change->before;
      const AcUnit *after = (const AcUnit *) change->after;
      const AcFreeOrder *old =
          change->kind == &ac_unit_kind && before && after ? ac_free_order (world, change->id) : NULL;

      if (!old || old->route->len == 0 || is_changed (changes, old->entity.id)
          || ac_point_equal (before->at, after->at))
        continue;

      AcFreeOrder *order = ac_world_edit (world, old);
      bool ended = !ac_point_is_set (before->at) || !ac_point_is_set (after->at)
                   || ac_point_distance (after->at, objective_of (order)) <= NEAR_ENOUGH * ac_outlook_span (world);
      order->moved_turn = ac_campaign (world)->turn;
      g_array_remove_range (order->route, 0,
                            ended ? order->route->len : waypoints_passed (order->route, before->at, after->at));
    }
  return true;
}
