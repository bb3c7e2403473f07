#include "rules/syw/scene.h"

#include "rules/syw/art/blocks.h"
#include "rules/syw/art/markings.h"
#include "rules/syw/art/period-map.h"
#include "rules/syw/art/plate.h"
#include "rules/syw/battle.h"

static bool
is_southern (const AcWorld *world, AcId side)
{
  return side == ac_syw_side_at (world, AC_SYW_SOUTH);
}

static void
mark_public_objective (AcDrawing *plate, const AcView *view, const AcSywObjective *objective, AcVec *used)
{
  const AcWorld *world = view->world;
  AcId side = objective->holder ? objective->holder : objective->placed_by;
  bool capital =
      used->x == 0 && !objective->placed_by && ac_syw_square (ac_syw_grid (world), objective->square)->capital;
  g_autofree char *value = objective->value ? g_strdup_printf ("%d", objective->value) : g_strdup ("?");

  ac_syw_mark_objective (plate, ac_syw_plate_square (world, objective->square), used,
                         (AcSywPrize){ .colour = side ? ac_side_rgb (view, side) : AC_SYW_SEPIA,
                                       .crowned = capital,
                                       .value = value,
                                       .word = objective->holder ? ac_side_name (world, objective->holder)
                                               : capital         ? _ ("capital")
                                                                 : NULL });
}

static void
mark_objectives (AcDrawing *plate, const AcView *view)
{
  const AcWorld *world = view->world;
  AcVec used[AC_SYW_MAX_SQUARES + 1] = { 0 };

  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_objective_kind)
    if (ac_syw_is_square (ac_syw_grid (world), objective->square))
      mark_public_objective (plate, view, objective, &used[objective->square]);
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    if (ac_syw_square (ac_syw_grid (world), square)->capital && used[square].x == 0)
      ac_syw_mark_objective (plate, ac_syw_plate_square (world, square), &used[square],
                             (AcSywPrize){ AC_SYW_SEPIA, .crowned = true, .word = _ ("capital") });
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_secret_objective_kind)
    if (ac_syw_is_square (ac_syw_grid (world), objective->square))
      {
        g_autofree char *value = objective->value ? g_strdup_printf ("%d", objective->value) : NULL;

        ac_syw_mark_objective (plate, ac_syw_plate_square (world, objective->square), &used[objective->square],
                               (AcSywPrize){ ac_side_rgb (view, objective->entity.side), .secret = true, .value = value,
                                             .word = _ ("secret") });
      }
}

static void
mark_squares (AcDrawing *plate, const AcView *view)
{
  const AcWorld *world = view->world;

  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    {
      if (ac_syw_is_occupied (world, square))
        ac_syw_mark_occupied (plate, ac_syw_plate_square (world, square),
                              ac_side_rgb (view, ac_syw_holder (world, square)),
                              is_southern (world, ac_syw_holder (world, square)));
      if (ac_syw_is_flipped (world, view->audience, square))
        ac_syw_mark_flipped (plate, ac_syw_plate_square (world, square));
    }
  AC_EACH_ENTITY (AcSywBattle, battle, world, &ac_syw_battle_kind)
    if (!battle->fought && ac_syw_is_square (ac_syw_grid (world), battle->square))
      ac_syw_mark_battle (plate, ac_syw_plate_square (world, battle->square));
}

/* Its orders until they are tested; then those that succeeded, less the marches that are made or lost. */
static AcSywPlan
plan_ahead (const AcSywArmy *army)
{
  if (!army->progress.start)
    return ac_syw_plan_of (army->orders.efforts);

  AcSywPlan plan = ac_syw_achieved (army);
  guint marches = 0;
  for (int i = 0; i < plan.count; i++)
    if (plan.efforts[i].kind == AC_SYW_MARCH && (marches++ < ac_length (army->progress.path) || army->progress.halted))
      plan.efforts[i].squares[0] = 0;
  return plan;
}

static AcPoint
block_place (const AcScene *scene, const AcWorld *world, const AcSywArmy *army)
{
  AC_EACH (AcCounter, counter, scene->counters)
    if (counter->id == army->unit)
      return counter->at;
  return ac_syw_square_centre (world, army->square);
}

void
ac_syw_sketch_plan (AcScene *scene, const AcView *view, const AcSywArmy *army, const AcSywPlan *plan)
{
  const AcWorld *world = view->world;
  AcRgb colour = ac_side_rgb (view, army->entity.side);
  g_autoptr (GArray) way = ac_array_new (sizeof (AcVec), NULL);

  *(AcVec *) ac_array_grow (way) = ac_syw_plate_point (world, block_place (scene, world, army));
  for (const AcSywEffort *effort = plan->efforts; effort < plan->efforts + plan->count; effort++)
    for (guint i = 0; i < G_N_ELEMENTS (effort->squares); i++)
      {
        if (!ac_syw_is_square (ac_syw_grid (world), effort->squares[i]))
          continue;

        AcRect box = ac_syw_plate_square (world, effort->squares[i]);
        if (effort->kind == AC_SYW_SCOUT)
          ac_syw_mark_scouted (scene->markings, box, colour, is_southern (world, army->entity.side));
        else if (effort->kind == AC_SYW_MARCH && i == 0)
          *(AcVec *) ac_array_grow (way) = ac_syw_within (box, 0.5, 0.45);
      }
  if (way->len > 1)
    ac_syw_mark_march (scene->markings, way, colour);
}

void
ac_syw_light_square (AcScene *scene, const AcWorld *world, int square, AcRgb colour, bool chosen, const char *caption)
{
  if (ac_syw_is_square (ac_syw_grid (world), square))
    ac_syw_mark_lit (scene->markings, ac_syw_plate_square (world, square), colour, chosen, caption);
}

void
ac_syw_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  scene->markings = ac_syw_plate_new (view->world);
  if (ac_ground_has_picture (&scene->ground))
    ac_syw_lay_grid_over_picture (scene->markings, view);
  else
    scene->backdrop = ac_syw_period_map (view);
  ac_syw_set_out_blocks (scene, view, options);
  mark_squares (scene->markings, view);
  mark_objectives (scene->markings, view);
  AC_SYW_EACH_ARMY (army, view->world)
    if (army->unit != options->drafting)
      {
        AcSywPlan plan = plan_ahead (army);

        if (!ac_campaign (view->world)->finished)
          ac_syw_sketch_plan (scene, view, army, &plan);
      }
}
