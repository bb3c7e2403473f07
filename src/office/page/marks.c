/* An overlay's mark for the page's script, which knows no kinds: it is given the course and the look. */
#include "office/page/parts.h"
#include "render/map/figure.h"
#include "render/map/mark-look.h"

#include <math.h>

/* Curves are worked out as if the map were so many pixels long, and sent in whole parts of those. */
#define MAP_PIXELS 1200
#define PARTS 16

static void
set_numbers (JsonObject *json, const char *name, const double *numbers, gsize count)
{
  JsonArray *list = ac_page_array (json, name);

  for (gsize i = 0; i < count; i++)
    json_array_add_double_element (list, round (numbers[i] * 8) / 8);
}

static void
add_motif (JsonObject *json, const AcMotif *motif)
{
  JsonArray *steps = ac_page_array (json, "motif");

  for (int i = 0; i < motif->count; i++)
    for (const AcMotifStep *step = motif->steps; step->pen; step++)
      {
        JsonObject *item = ac_page_append (steps);
        double x = step->x + (i - (motif->count - 1) / 2.0) * motif->pitch;

        json_object_set_string_member (item, "pen", (char[]){ step->pen, 0 });
        set_numbers (item, "at", (double[]){ x * motif->zoom, step->y * motif->zoom, step->radius * motif->zoom }, 3);
      }
  set_numbers (json, "spacing", (double[]){ motif->period, motif->gap }, 2);
}

void
ac_page_add_mark (JsonObject *json, const AcScene *scene, const AcShape *shape)
{
  static const char *const weaves[] = { "", "lines", "crossed", "dots" };
  AcVec extent = ac_ground_extent (&scene->ground);
  double scale = MAP_PIXELS / fmax (extent.x, extent.y);
  AcMarkLook look = ac_mark_look (shape->style);
  JsonArray *course = ac_page_array (json, "course");
  g_auto (AcFigure) figure = { 0 };

  if (ac_figure_from_shape (&figure, shape, scale))
    AC_EACH (AcVertex, vertex, figure.line)
      {
        json_array_add_int_element (course, llround (vertex->at.x * PARTS));
        json_array_add_int_element (course, llround (vertex->at.y * PARTS));
      }
  ac_json_set_number (json, "unit", 1 / (scale * PARTS));
  ac_json_set_number (json, "tint", look.tint);
  set_numbers (json, "pen", (double[]){ look.width, look.dash, look.dash_gap }, 3);
  json_object_set_boolean_member (json, "solid", look.motif.solid || look.arrow.solid);
  if (look.weave != AC_WEAVE_NONE)
    json_object_set_string_member (json, "weave", weaves[look.weave]);
  if (look.motif.steps)
    add_motif (json, &look.motif);
  if (look.arrow.head > 0)
    set_numbers (json, "arrow", (double[]){ look.arrow.tail, look.arrow.neck, look.arrow.barb, look.arrow.head }, 4);
}
