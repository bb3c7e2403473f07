/* Marks that are not in the scene: in hand, or on a button. */
#pragma once

#include "app/map/instrument.h"
#include "model/overlay.h"

/* Exactly as it will be once it is on an overlay, but through `points`. */
void ac_paint_draft_mark (AcMapView *view, cairo_t *cr, const AcMark *mark, GArray *points);

typedef enum
{
  AC_HANDLE_POINT,
  AC_HANDLE_CHOSEN,
  AC_HANDLE_SPARE /* Between two points. */
} AcHandleLook;

/* `at` is in the plane. One that is out of the view is left out. */
void ac_paint_handle (AcMapView *view, cairo_t *cr, AcVec at, AcHandleLook look);

GtkWidget *ac_mark_icon_new (AcMarkStyle style);
