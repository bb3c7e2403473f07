/* The staff gives orders only to groups that have nowhere to go, so a player's routes stand. It orders about a day's
 * march at a time, and thinks again when the group arrives. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/staff/appreciation.h"
#include "rules/piquet/turn/orders.h"
#include "rules/piquet/weather/weather.h"

static bool
awaits_orders (const AcWorld *world, const AcUnit *group)
{
  const AcPqOrder *order = ac_pq_order (world, group->entity.id);
  AcPoint at = group->at;

  if ((order && order->turn == ac_campaign (world)->turn) || ac_pq_group_is_engaged (world, group->entity.id))
    return false;

  g_autoptr (GArray) path = ac_pq_order_path (world, group->entity.id);
  return !path && ac_pq_pick (world, &at, NULL);
}

/* The first place that is a day's march along a path, or else its end. */
static const AcPqStep *
halting_place (const AcPqAppreciation *self, const GArray *path)
{
  AC_EACH (AcPqStep, step, path)
    if (step->metres >= self->day && step->node != AC_PQ_NONE && !ac_pq_node (self->network, step->node)->crossing)
      return step;
  return &g_array_index (path, AcPqStep, path->len - 1);
}

static void
write_route (const AcPqAppreciation *self, const GArray *path, AcPqOrderArgs *order)
{
  const AcPqStep *halt = halting_place (self, path);

  order->objective = halt->at;

  /* A way round something has to be spelt out, or the group would take the shortest. */
  if (ac_pq_distance (self->network, self->group->at, halt->at, NULL, NULL) + AC_PQ_HAIR < halt->metres)
    for (const AcPqStep *step = &g_array_index (path, AcPqStep, 1); step < halt; step++)
      if (step->node != AC_PQ_NONE)
        g_array_append_val (order->via, step->at);
}

static void
draft_order (const AcWorld *world, const AcUnit *group, int rank, GArray *drafts)
{
  g_autoptr (GArray) threats = ac_array_new (sizeof (AcPqSpot), NULL);
  AcPqAppreciation self = { world,
                            ac_pq_network (world),
                            group,
                            rank,
                            1000.0 * ac_pq_options (world)->day_km,
                            ac_pq_rivers (world) == AC_PQ_RIVERS_FLOODED,
                            threats };

  ac_pq_staff_appreciate (&self);

  AcPoint goal = ac_pq_staff_goal (&self);
  g_autoptr (GArray) path =
      ac_point_is_set (goal) ? ac_pq_path (self.network, group->at, NULL, goal, ac_pq_staff_bars, &self) : NULL;
  bool marches = path && ac_pq_path_length (path) > AC_PQ_HAIR;
  const AcPqOrder *standing = ac_pq_order (world, group->entity.id);

  if (!marches && standing && standing->route->len == 0)
    return;

  AcPqOrderArgs *order = ac_drafts_add (drafts, &ac_pq_give_order);
  order->unit = group->entity.id;
  if (marches)
    write_route (&self, path, order);
}

static void
staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;
  int rank = 0;

  if (view->audience == AC_REFEREE || ac_campaign (world)->finished || ac_length (ac_pq_network (world)->links) == 0)
    return;
  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, group))
      {
        if (awaits_orders (world, group))
          draft_order (world, group, rank, drafts);
        rank++;
      }
}

const AcPqChapter ac_pq_staff_chapter = { .staff = staff };
