#pragma once

#include "render/map/lettering.h"

typedef struct
{
  double metres; /* A round number. */
  int divisions;
  bool provisional;
  int metres_an_inch;
  AcRect bar;   /* As long as `metres` is on the map. */
  AcRect plate; /* The card behind it. */
} AcScaleBar;

/* The longest bar within `max_length` pixels, on a plate whose bottom-left corner is `corner`. */
AcScaleBar ac_scale_bar_make (AcLettering *lettering, const AcScene *scene, double scale, double max_length,
                              AcVec corner);
void ac_scale_bar_paint (const AcScaleBar *scale_bar, cairo_t *cr, AcLettering *lettering);
