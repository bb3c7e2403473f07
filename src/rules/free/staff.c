#include "rules/free/staff.h"

#include "rules/core/core.h"
#include "rules/core/outlook.h"
#include "rules/free/orders.h"

/* As a share of the reach. Two that made for each other's very spot would only change places. */
#define STOP_SHORT 0.8

bool
ac_free_has_moved (const AcWorld *world, const AcUnit *unit)
{
  const AcCampaign *campaign = ac_campaign (world);
  const AcFootprint *last = unit->trail->len ? &g_array_index (unit->trail, AcFootprint, unit->trail->len - 1) : NULL;

  return last && last->turn == campaign->turn && last->time == campaign->time;
}

/* At most `step` along the way, and no nearer than `short_by`. */
static AcPoint
step_toward (AcPoint from, AcPoint goal, double step, double short_by)
{
  double distance = ac_point_is_set (goal) ? ac_point_distance (from, goal) : 0;

  if (distance <= short_by)
    return from;
  return ac_vec_round (ac_vec_between (ac_vec (from), ac_vec (goal), MIN (step, distance - short_by) / distance));
}

static AcPoint
choose_move (const AcView *view, const AcUnit *unit, GArray *taken)
{
  double span = ac_outlook_span (view->world);
  double step = AC_FREE_STEP * span;
  const AcReport *threat = ac_outlook_threat (view, unit->at, span / 2);

  if (ac_outlook_is_support (unit) || (ac_outlook_is_spent (unit) && !threat))
    return unit->at;
  if (!threat)
    return step_toward (unit->at, ac_outlook_unexplored (view, unit->at, taken), step, 0);

  /* A spent unit is slower, or no chase would ever end. */
  if (ac_outlook_is_spent (unit))
    return step_toward (unit->at, ac_outlook_refuge (view->world, unit->at, threat->at, AC_FREE_SIGHT * span + step),
                        step / 2, 0);
  return step_toward (unit->at, threat->at, step, STOP_SHORT * AC_FREE_REACH * span);
}

void
ac_free_draft_orders (const AcView *view, GArray *drafts)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (AcPoint));

  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    {
      if (!ac_free_awaits_orders (view->world, unit))
        continue;

      AcFreeOrderArgs *order = ac_drafts_add (drafts, &ac_free_give_order);
      order->unit = unit->entity.id;

      /* What is left of a march is the player's own plan. */
      const AcFreeOrder *standing = ac_free_order (view->world, order->unit);
      if (standing && standing->route->len > 0
          && !ac_outlook_threat (view, unit->at, AC_FREE_SIGHT * ac_outlook_span (view->world)))
        {
          ac_free_give_order.standing (view->world, order);
          continue;
        }

      AcPoint to = ac_free_has_moved (view->world, unit) ? unit->at : choose_move (view, unit, taken);
      if (!ac_point_equal (to, unit->at))
        order->objective = to;
    }
}
