/* A counter's face: frame, symbol and size mark, in its side's colour. */
#pragma once

#include "render/map/brush.h"

#define AC_EMBLEM_WIDTH 48
#define AC_EMBLEM_HEIGHT 32
#define AC_EMBLEM_MARK_HEIGHT 10

/* Remembers symbols and sprites, and belongs to one thread. */
typedef struct AcEmblems AcEmblems;

/* `pixel_ratio` may be AC_VECTORS. */
AcEmblems *ac_emblems_new (int pixel_ratio);
void ac_emblems_free (AcEmblems *emblems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcEmblems, ac_emblems_free)

/* Paints it raised off the map, with its frame about `centre`. A NULL symbol leaves the frame empty. */
void ac_emblems_paint (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcVec centre, double alpha);

/* Paints it flat, as outlines, filling `frame`; the size mark stands above that. */
void ac_emblems_paint_flat (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcRect frame, AcRgb mark_colour);
