#include "rules/piquet/turn/orders.h"

#include "rules/core/core.h"
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/turn/march.h"

static const AcChoice turning_choices[] = {
  { "none", N_ ("None") },
  { "left", N_ ("Left") },
  { "right", NC_ ("side", "Right") },
  { NULL },
};

/* clang-format off */
#define MANNER(Type) \
  AC_BOOL (Type, force, N_("March without rest"), AC_OWNER, .help = N_("Risks stands in heat, snow or cold")), \
  AC_BOOL (Type, slowly, N_("Go slowly"), AC_OWNER, .help = N_("Half a move, to gather forage")), \
  AC_BOOL (Type, bridges, N_("Bridge rivers"), .initial = true, AC_OWNER, .help = N_("If it has sappers")), \
  AC_BOOL (Type, scouts, N_("Send out scouts"), .initial = true, AC_OWNER, .help = N_("If it has cavalry"))
/* clang-format on */

static const AcField order_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqOrder, unit, N_ ("Group"), "unit", AC_REQUIRED, AC_OWNER),
  AC_INT (AcPqOrder, turn, N_ ("Turn"), 0, 1000000, AC_OWNER),
  AC_POINTS (AcPqOrder, route, N_ ("Route"), AC_OWNER),
  MANNER (AcPqOrder),
  AC_CHOICE (AcPqOrder, turning, N_ ("Wrong turning ahead"), turning_choices, AC_OWNER),
  AC_POINTS (AcPqOrder, detour, N_ ("Wrong road"), AC_OWNER),
  AC_POINT (AcPqOrder, came_from, N_ ("Came from"), AC_OWNER),
  AC_INT (AcPqOrder, halted_turn, N_ ("Halted on turn"), 0, 1000000, AC_OWNER),
  AC_INT (AcPqOrder, dilatory_turn, N_ ("At half rate on turn"), 0, 1000000, AC_OWNER),
  AC_BOOL (AcPqOrder, questions, N_ ("Questions its orders"), AC_OWNER),
  AC_INT (AcPqOrder, moved_turn, N_ ("Last marched on turn"), 0, 1000000, AC_OWNER),
  AC_INT (AcPqOrder, moves, N_ ("Moves on that turn"), 0, 1000000, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_order_kind = { "piquet.order", AC_SEEN_BY_OWNER, AC_RECORD (AcPqOrder, order_fields) };

const AcPqOrder *
ac_pq_order (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_pq_order_kind, offsetof (AcPqOrder, unit), unit);
}

AcPqOrder *
ac_pq_edit_order (AcWorld *fork, AcId unit)
{
  const AcPqOrder *old = ac_pq_order (fork, unit);
  AcPqOrder *order =
      old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_pq_order_kind, ac_unit (fork, unit)->entity.side);

  order->unit = unit;
  if (!old)
    order->entity.map = ac_campaign (fork)->entity.map;
  return order;
}

AcPoint
ac_pq_order_objective (const AcPqOrder *order)
{
  return order && order->route->len ? g_array_index (order->route, AcPoint, order->route->len - 1) : AC_NOWHERE;
}

GArray *
ac_pq_order_path (const AcWorld *world, AcId unit)
{
  const AcPqOrder *order = ac_pq_order (world, unit);
  const AcUnit *group = ac_unit (world, unit);

  if (!order || order->route->len == 0 || !ac_unit_is_on_map (world, group) || order->entity.map != group->entity.map)
    return NULL;

  g_autoptr (GArray) via = g_array_copy (order->detour);
  g_array_append_vals (via, order->route->data, order->route->len - 1);
  return ac_pq_path (ac_pq_network (world), group->at, via, ac_pq_order_objective (order), NULL, NULL);
}

void
ac_pq_halt (AcWorld *fork, AcId unit)
{
  if (!ac_point_is_set (ac_pq_order_objective (ac_pq_order (fork, unit))))
    return;

  AcPqOrder *order = ac_pq_edit_order (fork, unit);
  g_array_set_size (order->route, 0);
  g_array_set_size (order->detour, 0);
}

/* A message: "To Marenburg, slowly". */
static char *
order_message (const AcWorld *world, const AcPqOrder *order)
{
  if (order->route->len == 0)
    return ac_message (N_ ("Stand fast"));

  g_autofree char *where = ac_pq_whereabouts (world, ac_pq_order_objective (order));
  if (order->slowly)
    return ac_message (order->force ? N_ ("To %s, slowly but without rest") : N_ ("To %s, slowly"), where);
  return ac_message (order->force ? N_ ("To %s, without rest") : N_ ("To %s"), where);
}

static const AcField arg_fields[] = {
  AC_REF (AcPqOrderArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  AC_POINTS (AcPqOrderArgs, via, N_ ("By way of")),
  AC_POINT (AcPqOrderArgs, objective, N_ ("Objective"),
            .help = N_ ("The march follows the roads. With none, the group stays where it is")),
  MANNER (AcPqOrderArgs),
  { NULL },
};

static void
suggest_standing_order (const AcWorld *world, void *data)
{
  AcPqOrderArgs *args = data;
  const AcPqOrder *order = ac_pq_order (world, args->unit);

  if (!order)
    return;
  ac_record_copy_matching (&ac_pq_give_order.args, args, &ac_pq_order_kind.record, order);
  ac_route_suggest (order->route, args->via, &args->objective);
}

static bool
snap_route (const AcWorld *world, const AcUnit *group, GArray *route, GError **error)
{
  AcPoint from = group->at;

  AC_EACH_MUTABLE (AcPoint, point, route)
    if (!ac_pq_pick (world, point, error))
      return false;
  if (route->len > 0 && !ac_pq_pick (world, &from, NULL))
    return ac_refuse (error, _ ("%s is off the roads. The referee must put it on one before it can march."),
                      group->name);
  AC_EACH (AcPoint, point, route)
    if (ac_pq_distance (ac_pq_network (world), from, *point, NULL, NULL) < 0)
      {
        g_autofree char *where = ac_message_render_take (ac_pq_whereabouts (world, *point));
        return ac_refuse (error, _ ("No road leads from %s to %s."), group->name, where);
      }
  if (route->len == 1 && ac_point_distance (group->at, g_array_index (route, AcPoint, 0)) <= AC_PQ_HAIR)
    g_array_set_size (route, 0);
  return true;
}

static bool
give_order (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqOrderArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUnit *group = ac_unit (world, args->unit);

  if (group->formation)
    return ac_refuse (error, _ ("%s is a formation. Orders go to its groups."), group->name);
  if (!ac_unit_is_on_map (world, group))
    return ac_refuse (error, _ ("Put %s on the map before giving it orders."), group->name);

  AcPqOrder *order = ac_pq_edit_order (world, args->unit);
  AcPoint before = ac_pq_order_objective (order);
  if (!ac_route_replace (order->route, args->via, args->objective, error)
      || !snap_route (world, group, order->route, error))
    return false;
  if (!ac_point_equal (before, ac_pq_order_objective (order)))
    g_array_set_size (order->detour, 0);
  ac_record_copy_matching (&ac_pq_order_kind.record, order, &ac_pq_give_order.args, args);
  order->entity.map = group->entity.map;
  order->turn = ac_campaign (world)->turn;

  g_autofree char *gist = order_message (world, order);
  ac_log (umpire, N_ ("Orders for %s: %s"), group->name, gist);
  ac_tell (umpire, args->unit, N_ ("Orders for %s: %s"), group->name, gist);
  return true;
}

const AcCommand ac_pq_give_order = {
  "piquet.order",  N_ ("Give the Order"), AC_RECORD (AcPqOrderArgs, arg_fields), give_order, suggest_standing_order,
  .by_side = true, .by_post = true,       .standing = suggest_standing_order
};

void
ac_pq_draw_routes (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  AC_EACH_ENTITY (AcPqOrder, order, view->world, &ac_pq_order_kind)
    {
      g_autoptr (GArray) path = ac_pq_order_path (view->world, order->unit);
      g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (AcPoint));

      for (guint i = 1; i < ac_length (path); i++)
        g_array_append_val (points, g_array_index (path, AcPqStep, i).at);
      ac_scene_add_route (scene, view, options, order->unit, points, order->turn == ac_campaign (view->world)->turn);
    }
}

void
ac_pq_add_order_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention)
{
  const AcWorld *world = view->world;
  const AcPqOrder *order = ac_pq_order (world, unit->entity.id);
  int turn = ac_campaign (world)->turn;

  if (!order || !ac_unit_is_on_map (world, unit) || ac_pq_group_is_engaged (world, unit->entity.id))
    return;

  g_autofree char *gist = ac_message_render_take (order_message (world, order));
  g_autoptr (GArray) path = ac_pq_order_path (world, unit->entity.id);
  const char *trouble = order->questions                                ? _ ("Questions its orders")
                        : order->halted_turn == turn                    ? _ ("Halted by mistake")
                        : order->route->len && !path                    ? _ ("No road leads there")
                        : path && ac_pq_river_ahead (world, path, NULL) ? _ ("Halted at the river")
                        : order->detour->len                            ? _ ("On the wrong road")
                        : order->dilatory_turn == turn                  ? _ ("At half rate")
                                                                        : NULL;
  if (trouble)
    ac_pq_add_status (text, "%s", trouble);
  ac_pq_add_status (text, "%s", gist);
  *needs_attention |= order->route->len && !path;
}

void
ac_pq_share_errors (AcUmpire *umpire, AcId from, AcId to)
{
  const AcPqOrder *old = ac_pq_order (umpire->world, from);
  int turn = ac_campaign (umpire->world)->turn;

  if (!old || !(old->questions || old->halted_turn == turn || old->dilatory_turn == turn))
    return;

  AcPqOrder *order = ac_pq_edit_order (umpire->world, to);
  order->questions |= old->questions;
  order->halted_turn = MAX (order->halted_turn, old->halted_turn);
  order->dilatory_turn = MAX (order->dilatory_turn, old->dilatory_turn);
}
