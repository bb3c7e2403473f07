/* The campaign map as one audience sees it. */
#pragma once

#include "rules/syw/army.h"

void ac_syw_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene);

/* These two add to a scene that has been decorated. `caption` may be NULL. */
void ac_syw_light_square (AcScene *scene, const AcWorld *world, int square, AcRgb colour, bool chosen,
                          const char *caption);

/* An arrow for the marches, and a mark on each square to be scouted. A square that is still 0 is left out. */
void ac_syw_sketch_plan (AcScene *scene, const AcView *view, const AcSywArmy *army, const AcSywPlan *plan);
