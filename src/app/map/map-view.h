/* The map on screen. It paints whatever scene it is given and reports gestures in map metres; it knows nothing of
 * campaigns or commands, so it cannot show or find anything that the scene leaves out.
 *
 * Signals (AcId is gint64; a point is an x and a y, as doubles):
 *   counter-selected (AcId counter)             a click on a counter, or on empty ground with AC_NO_ID
 *   counter-activated (AcId counter)            a double click, or Enter on the selected counter
 *   counter-lifted (AcId counter)               Space on the selected counter, if it is movable
 *   counter-moved (AcId counter, x, y)          a movable counter was dragged, or an id (G_TYPE_INT64) was dropped here
 *   counters-selected (GArray *ids, remove)     the rubber band or Select All adds these; a Shift-click adds or removes
 *   counters-moved (GArray *ids, dx, dy)        the selection or a folded formation was dragged or nudged
 *   context-menu (AcId counter, x, y)           a secondary click, on empty ground with AC_NO_ID
 *   mark-erased (AcId mark)
 *   point-picked (x, y)                         a click with the pick tool
 *   aimed (x, y)                                the keyboard's crosshair has moved
 *   cancelled ()                                Escape, with no gesture of its own to abandon
 *
 * Call g_type_ensure (AC_TYPE_MAP_VIEW) before building a template that holds one. A popover may be given the view as
 * its parent: the view places it, and unparents it at the end.
 */
#pragma once

#include "render/map-painter.h"

#include <gtk/gtk.h>

typedef enum
{
  AC_TOOL_SELECT,
  AC_TOOL_PENCIL,
  AC_TOOL_ARROW,
  AC_TOOL_TEXT,
  AC_TOOL_ERASER,
  AC_TOOL_RULER,
  AC_TOOL_MARKS,
  AC_TOOL_PICK, /* A form is asking for a place. Dragging still pans. */
} AcTool;

#define AC_TYPE_MAP_VIEW (ac_map_view_get_type ())
G_DECLARE_FINAL_TYPE (AcMapView, ac_map_view, AC, MAP_VIEW, GtkWidget)

void ac_map_view_set_tiles (AcMapView *self, AcTileCache *tiles);

/* Takes a reference. Nothing of the old scene is shown again. The view stays put unless the picture, its scale or its
 * rotation has changed. */
void ac_map_view_set_scene (AcMapView *self, AcScene *scene);

/* The same for a later scene of the same audience: counters glide to their new places, unless animations are off. */
void ac_map_view_advance (AcMapView *self, AcScene *scene);
void ac_map_view_set_tool (AcMapView *self, AcTool tool);

/* Until the pointer moves, or the Select tool is taken up. It starts on the selected counter. */
void ac_map_view_show_crosshair (AcMapView *self);

void ac_map_view_zoom_by (AcMapView *self, double factor);
void ac_map_view_zoom_to_fit (AcMapView *self);

/* Moves the map by so many pixels, as dragging would. */
void ac_map_view_pan_by (AcMapView *self, double dx, double dy);

/* Pans, if need be, to bring a point well into view. */
void ac_map_view_reveal (AcMapView *self, AcPoint point);

/* The same, and rings it for a moment. */
void ac_map_view_jump_to (AcMapView *self, AcPoint point);

/* Widget coordinates, for placing a popover. */
AcVec ac_map_view_locate (AcMapView *self, AcPoint point);

/* The ground that is in view, in metres. */
AcRect ac_map_view_area (AcMapView *self);
