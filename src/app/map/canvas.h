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

/* The next scene is for the same eyes, so the old pixels may show until its own are ready. */
void ac_canvas_move_on (AcCanvas *canvas);

/* In the middle of zooming a slow scene, when asking for the layout would hold the frame up. */
bool ac_canvas_is_stretching (const AcCanvas *canvas);

/* Gives whether that was a change. */
bool ac_canvas_set_style (AcCanvas *canvas, int pixel_ratio, double text_scale, bool dark);
const AcPaintbox *ac_canvas_paintbox (const AcCanvas *canvas);

/* These two need a scene. The layout is good until the next call that changes the scene, scale or style. */
const AcLayout *ac_canvas_layout (AcCanvas *canvas, double scale);

/* Gives false if some of the scene had to wait, for which `improved` will be called. */
bool ac_canvas_paint (AcCanvas *canvas, cairo_t *cr, double scale, AcRect window);
