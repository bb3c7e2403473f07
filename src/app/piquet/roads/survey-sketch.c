/* What the map tools show on the map before anything is changed. */
#include "app/piquet/roads/roads-ui.h"
#include "rules/piquet/options.h"
#include "rules/piquet/roads/art.h"

#define HIGHLIGHT 0xd9480fU

static void
sketch_line (const AcPqSurveyor *self, AcScene *scene)
{
  AcRgb colour = self->tool == AC_PQ_TOOL_RIVER ? AC_PQ_WATER : HIGHLIGHT;

  ac_pq_draw_course (scene, (AcPen){ .line = { AC_PQ_PAPER, 0.8 }, .width = 7 }, self->trace->points, 0);
  ac_pq_draw_course (scene, (AcPen){ .line = AC_SOLID (colour), .width = 3.5 }, self->trace->points, 0);
  AC_EACH (AcPoint, point, self->trace->points)
    ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, point, 1);
}

static void
sketch_forage (const AcPqSurveyor *self, AcScene *scene, const AcPqNetwork *network)
{
  AcPqSupplyRule supply = ac_pq_options (ac_room_world (self->room))->supply;

  if (supply != AC_PQ_SUPPLY_FORAGE)
    ac_pq_draw_yield (scene, network, supply == AC_PQ_SUPPLY_POINTS);
  AC_EACH (AcPoint, at, self->forage->at)
    if (ac_pq_has_hexes (network))
      ac_pq_draw_hex (scene, network, *at, (AcPen){ { HIGHLIGHT, 0.2 }, AC_SOLID (HIGHLIGHT), 2.2 });
    else
      ac_scene_add_shape (scene, AC_SHAPE_TARGET, HIGHLIGHT, at, 1);
}

void
ac_pq_sketch_survey (gpointer surveyor, AcScene *scene)
{
  const AcPqSurveyor *self = surveyor;
  const AcPqNetwork *network = ac_pq_network (ac_room_world (self->room));

  /* What is usually left to the picture must be seen while it is being worked on. */
  if (network->marks_only && !ac_pq_has_hexes (network))
    ac_pq_draw_roads (scene, network, (AcPen){ .line = { HIGHLIGHT, 0.5 }, .width = 3 });
  AC_EACH (AcPqRiver, river, network->marks_only ? network->rivers : NULL)
    ac_pq_draw_course (scene, (AcPen){ .line = { AC_PQ_WATER, 0.7 }, .width = 3 }, river->points, 0);
  sketch_line (self, scene);
  if (self->tool == AC_PQ_TOOL_FORAGE)
    sketch_forage (self, scene, network);
  if (ac_point_is_set (self->place->at))
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, HIGHLIGHT, &self->place->at, 1);
}
