/* The weather on the map. It is drawn on the markings, over the roads. */
#pragma once

#include "rules/piquet/weather/sky.h"

#define AC_PQ_ICE 0xe4f3fbU

void ac_pq_draw_weather (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_pq_draw_badge (AcDrawing *plate, const AcWorld *world);
void ac_pq_draw_crystal (AcDrawing *plate, AcPen pen, AcVec at, double radius, bool barbed);
void ac_pq_draw_wave (AcDrawing *plate, AcPen pen, AcVec middle, double length, double height);
