/* A widget that shows a drawing whole, as large as fits. */
#pragma once

#include "render/map-painter.h"

#include <gtk/gtk.h>

#define AC_TYPE_DRAWING_VIEW (ac_drawing_view_get_type ())
G_DECLARE_FINAL_TYPE (AcDrawingView, ac_drawing_view, AC, DRAWING_VIEW, GtkWidget)

/* Both take the drawing, which may be NULL. */
GtkWidget *ac_drawing_view_new (AcDrawing *drawing);
void ac_drawing_view_set (AcDrawingView *self, AcDrawing *drawing);

/* One that keeps a width, such as a card's. It takes the drawing, and `name` is for screen readers. */
GtkWidget *ac_face_view_new (AcDrawing *face, const char *name, int width);

/* Where a drawing's underlay comes from. */
void ac_drawing_view_set_tiles (AcDrawingView *self, AcTileCache *tiles);

/* A point of the widget in the drawing's units. */
AcVec ac_drawing_view_locate (AcDrawingView *self, AcVec point);
