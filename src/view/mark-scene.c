#include "view/mark-scene.h"

#include <math.h>

#define CROSSING_ROWS 9

/* Where a label goes, and on which side of that it stands. */
typedef struct
{
  AcVec at, side;
} Berth;

static AcVec
point_at (const GArray *points, guint index)
{
  return ac_vec (g_array_index (points, AcPoint, index));
}

static AcVec
heading (AcVec from, AcVec to)
{
  double length = ac_vec_distance (from, to);

  return length > 0 ? (AcVec){ (to.x - from.x) / length, (to.y - from.y) / length } : (AcVec){ 1, 0 };
}

/* On the right of the line, since teeth are on its left. */
static Berth
beside_line (const GArray *points, double fraction)
{
  double left = ac_route_length (g_array_index (points, AcPoint, 0), points) * fraction;
  guint leg = 1;

  for (; leg + 1 < points->len && left > ac_vec_distance (point_at (points, leg - 1), point_at (points, leg)); leg++)
    left -= ac_vec_distance (point_at (points, leg - 1), point_at (points, leg));

  AcVec from = point_at (points, leg - 1);
  AcVec way = heading (from, point_at (points, leg));
  return (Berth){ { from.x + way.x * left, from.y + way.y * left }, { -way.y, way.x } };
}

static Berth
beyond_end (const GArray *points, guint end, guint before)
{
  return (Berth){ point_at (points, end), heading (point_at (points, before), point_at (points, end)) };
}

/* The middle of a wide stretch near the middle row. The centre of a crescent would be outside it. */
static Berth
inside_loop (const GArray *points)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (double));
  Berth best = { ac_vec_between (point_at (points, 0), point_at (points, points->len - 1), 0.5) };
  double top = INFINITY, bottom = -INFINITY, best_score = 0;

  AC_EACH (AcPoint, point, points)
    {
      top = fmin (top, point->y);
      bottom = fmax (bottom, point->y);
    }
  for (int row = 1; row <= CROSSING_ROWS; row++)
    {
      double depth = row / (CROSSING_ROWS + 1.0);
      double y = top + (bottom - top) * depth;

      g_array_set_size (crossings, 0);
      for (guint i = 0; i < points->len; i++)
        {
          AcVec from = point_at (points, i), to = point_at (points, (i + 1) % points->len);

          if ((from.y > y) != (to.y > y))
            *(double *) ac_array_grow (crossings) = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        }
      g_array_sort (crossings, ac_compare_doubles);
      for (guint i = 0; i + 1 < crossings->len; i += 2)
        {
          const double *ends = &g_array_index (crossings, double, i);
          double score = (ends[1] - ends[0]) * (0.5 - fabs (depth - 0.5));

          if (score > best_score)
            best.at = (AcVec){ (ends[0] + ends[1]) / 2, y };
          best_score = fmax (best_score, score);
        }
    }
  return best;
}

static void
add_label (AcScene *scene, const AcMark *mark, const AcOverlay *overlay, Berth berth)
{
  /* Fine lines and areas come by the hundred from imports, so their names give way. */
  bool minor = mark->weight == AC_WEIGHT_FINE && (mark->type == AC_MARK_LINE || mark->type == AC_MARK_AREA);
  AcLabel *label = ac_scene_add_label (scene, minor || mark->type == AC_MARK_POINT ? AC_LABEL_TAG : AC_LABEL_PENCIL,
                                       ac_colour_rgb (mark->colour), ac_vec_round (berth.at), mark->text);

  label->mark = mark->entity.id;
  label->side = berth.side;
  label->weight = mark->type == AC_MARK_TEXT ? mark->weight : AC_WEIGHT_FINE;
  label->faded_percent = overlay ? overlay->fade : 0;
  label->locked = overlay && overlay->locked;
}

static void
add_labels (AcScene *scene, const AcMark *mark, const AcOverlay *overlay)
{
  const GArray *points = mark->points;
  guint last = points->len - 1;

  if (last == 0)
    add_label (scene, mark, overlay, (Berth){ point_at (points, 0), { 0, mark->type == AC_MARK_OBJECTIVE ? 2.4 : 0 } });
  else if (ac_mark_type_is_closed (mark->type))
    add_label (scene, mark, overlay, inside_loop (points));
  else if (mark->type == AC_MARK_AXIS)
    add_label (scene, mark, overlay, (Berth){ beside_line (points, 0.45).at });
  else if (mark->type != AC_MARK_PHASE_LINE)
    add_label (scene, mark, overlay, beside_line (points, mark->type == AC_MARK_BOUNDARY ? 0.25 : 0.5));
  else
    {
      add_label (scene, mark, overlay, beyond_end (points, 0, 1));
      add_label (scene, mark, overlay, beyond_end (points, last, last - 1));
    }
}

void
ac_scene_add_mark (AcScene *scene, const AcMark *mark, const AcOverlay *overlay)
{
  if (mark->type != AC_MARK_TEXT)
    {
      AcShape *shape = ac_scene_add_shape (scene, AC_SHAPE_MARK, ac_colour_rgb (mark->colour),
                                           (const AcPoint *) mark->points->data, mark->points->len);

      shape->mark = mark->entity.id;
      shape->style = ac_mark_style (mark);
      shape->faded_percent = overlay ? overlay->fade : 0;
      shape->locked = overlay && overlay->locked;
    }
  if (ac_has_text (mark->text))
    add_labels (scene, mark, overlay);
}

void
ac_scene_add_overlays (AcScene *scene, const AcWorld *world, AcId map, const GArray *hidden)
{
  g_autoptr (GPtrArray) overlays = ac_overlays_in_order (world);
  g_autoptr (GPtrArray) marks = ac_world_list (world, &ac_mark_kind);

  for (guint i = 0; i < overlays->len; i++)
    {
      const AcOverlay *overlay = overlays->pdata[i];

      if (ac_ids_hold (hidden, overlay->entity.id))
        continue;
      for (guint j = 0; j < marks->len; j++)
        {
          const AcMark *mark = marks->pdata[j];

          if (mark->overlay == overlay->entity.id && mark->entity.map == map)
            ac_scene_add_mark (scene, mark, overlay);
        }
    }
}
