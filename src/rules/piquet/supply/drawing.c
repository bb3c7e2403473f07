/* Supply lines and depots on the map. */
#include "rules/piquet/supply/account.h"

#define CUT_RGB 0xb3261eU

/* A pencil line curves through its points, so it needs some close to each corner to keep to the road. */
static void
add_line (AcScene *scene, const GArray *path, double until, double step, AcRgb colour, bool faint)
{
  g_autoptr (GArray) points = ac_array_new (sizeof (AcPoint), NULL);
  double done = 0;

  AC_EACH (AcPqStep, corner, path)
    {
      double end = MIN (corner->metres, until);
      int parts = (int) CLAMP ((end - done) / step, 1, 40);

      for (int i = 1; i <= parts && (end > done || points->len == 0); i++)
        *(AcPoint *) ac_array_grow (points) = ac_pq_path_point (path, done + (end - done) * i / parts);
      done = end;
    }
  if (points->len > 1)
    ac_scene_add_shape (scene, AC_SHAPE_PENCIL, colour, (AcPoint *) points->data, points->len)->faint = faint;
}

static void
add_cross (AcScene *scene, AcPoint at, int arm)
{
  for (int slant = -1; slant <= 1; slant += 2)
    ac_scene_add_shape (scene, AC_SHAPE_PENCIL, CUT_RGB,
                        (AcPoint[]){ { at.x - arm, at.y - slant * arm }, { at.x + arm, at.y + slant * arm } }, 2);
  ac_scene_add_label (scene, AC_LABEL_NOTE, CUT_RGB, at, _ ("line cut"));
}

/* How far down the path the cut is. A side can only guess: at an enemy that it has seen there, or else halfway. */
static double
find_cut (const AcView *view, const GArray *path, const AcPqLine *line)
{
  const AcWorld *world = view->world;
  double reach = ac_pq_reach (world);
  double metres = line->cutter ? ac_pq_path_passes (path, ac_unit (world, line->cutter)->at, reach) : -1;

  AC_EACH_ENTITY (AcReport, report, world, &ac_report_kind)
    if (metres < 0 && view->audience != AC_REFEREE && !ac_report_is_stale (world, report))
      metres = ac_pq_path_passes (path, report->at, reach);

  /* Short of the enemy, whose counter would hide it. */
  return metres < 0 ? ac_pq_path_length (path) / 2 : MAX (metres - 7 * reach, metres / 2);
}

static void
draw_line (const AcView *view, AcScene *scene, const AcEntity *end, AcPoint at, bool selected)
{
  AcPqLine line = ac_pq_shown_line (view, end);
  g_autoptr (GArray) path = ac_pq_line_path (view->world, end->side, at, &line);
  double reach = ac_pq_reach (view->world);

  if (!path)
    return;

  double until = line.cut ? find_cut (view, path, &line) : ac_pq_path_length (path);
  add_line (scene, path, until, reach, ac_side_rgb (view, end->side), !selected);
  if (line.cut)
    add_cross (scene, ac_pq_path_point (path, until), (int) (reach * 1.3));
}

void
ac_pq_draw_supply (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcWorld *world = view->world;

  if (!ac_pq_lines_matter (world))
    return;
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_pq_needs_supply (world, unit))
      draw_line (view, scene, &unit->entity, unit->at, unit->entity.id == options->selected);
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (ac_pq_depot_is_open (world, depot))
      {
        AcRgb colour = ac_side_rgb (view, depot->entity.side);
        g_autofree char *label = g_strdup_printf (_ ("depot: %d"), depot->points);

        if (ac_pq_shown_line (view, &depot->entity).cut)
          draw_line (view, scene, &depot->entity, depot->at, false);
        if (!depot->marked)
          ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, &depot->at, 1);
        ac_scene_add_label (scene, AC_LABEL_NOTE, colour, depot->at, label);
      }
}
