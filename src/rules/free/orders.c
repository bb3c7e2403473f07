#include "rules/free/orders.h"

#include "rules/core/core.h"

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

AcPoint
ac_free_order_objective (const AcFreeOrder *order)
{
  return order->route->len ? g_array_index (order->route, AcPoint, order->route->len - 1) : AC_NOWHERE;
}

char *
ac_free_order_message (const AcWorld *world, const AcFreeOrder *order)
{
  if (order->route->len == 0)
    return g_strdup (ac_has_text (order->instructions) ? order->instructions : ac_term (N_ ("Stay in place")));

  g_autofree char *where = ac_whereabouts (world, ac_free_order_objective (order));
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
