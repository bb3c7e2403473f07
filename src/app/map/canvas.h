/* A scene baked into screen tiles over its picture, so that panning only copies pixels. */
#pragma once

#include "render/map-painter.h"
#include "render/map/layout.h"
#include "render/map/paintbox.h"

typedef struct AcCanvas AcCanvas;

/* Called in the main loop when painting again would give a sharper result. */
typedef void (*AcCanvasFunc) (gpointer data);

AcCanvas *ac_canvas_new (AcCanvasFunc improved, gpointer data);
void ac_canvas_free (AcCanvas *canvas);

void ac_canvas_set_tiles (AcCanvas *canvas, AcTileCache *tiles);

/* Whether two grounds have the same picture, scale and rotation. */
bool ac_grounds_lie_alike (const AcGround *a, const AcGround *b);

/* Forgets every pixel of the old scene. Gives whether the picture, its scale or its rotation changed too. */
bool ac_canvas_set_scene (AcCanvas *canvas, AcScene *scene);

/* Gives whether that was a change. */
bool ac_canvas_set_style (AcCanvas *canvas, int pixel_ratio, bool dark);
const AcPaintbox *ac_canvas_paintbox (const AcCanvas *canvas);

/* These two need a scene. The layout is good until the next call that changes the scene or the scale. */
const AcLayout *ac_canvas_layout (AcCanvas *canvas, double scale);
void ac_canvas_paint (AcCanvas *canvas, cairo_t *cr, double scale, AcRect window);
