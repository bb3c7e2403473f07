/* The base map at the size that it is shown, made off the main thread. It outlives scenes, since it holds nothing but
 * the picture. Until a part is ready, whatever was made before stands in for it, scaled. */
#pragma once

#include "render/map-painter.h"

typedef struct AcPictureLayer AcPictureLayer;

/* Called in the main loop when the picture has become sharp in a tile of the plane at `scale`. */
typedef void (*AcSharpenedFunc) (gpointer data, double scale, AcRect tile);

AcPictureLayer *ac_picture_layer_new (AcTileCache *tiles, const AcScene *scene, int pixel_ratio,
                                      AcSharpenedFunc sharpened, gpointer data);
void ac_picture_layer_free (AcPictureLayer *layer);

/* Starts on whatever is missing in and around `window`, and forgets what is far from it. */
void ac_picture_layer_prepare (AcPictureLayer *layer, double scale, AcRect window);

/* Of a tile at the scale that was last prepared. */
bool ac_picture_layer_is_sharp (const AcPictureLayer *layer, AcRect tile);

/* Paints the best that it has, at once. */
void ac_picture_layer_paint (const AcPictureLayer *layer, cairo_t *cr, double scale, AcRect window);
