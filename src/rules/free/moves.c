/* Moving elements along their ordered routes. */
#include "rules/core/core.h"
#include "rules/core/outlook.h"
#include "rules/free/orders.h"

/* How near its objective a counter must be dropped to have arrived, as a share of the map's longer side. */
#define NEAR_ENOUGH 0.02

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
      bool ended =
          !ac_point_is_set (before->at) || !ac_point_is_set (after->at)
          || ac_point_distance (after->at, ac_free_order_objective (order)) <= NEAR_ENOUGH * ac_outlook_span (world);
      order->moved_turn = ac_campaign (world)->turn;
      g_array_remove_range (order->route, 0,
                            ended ? order->route->len : waypoints_passed (order->route, before->at, after->at));
    }
  return true;
}
