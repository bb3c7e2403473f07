/* Overlays as shapes and labels. */
#pragma once

#include "model/overlay.h"
#include "view/scene.h"

/* Every sheet's marks on a map, bottom first, but for the sheets in `hidden` (AcId, or NULL). */
void ac_scene_add_overlays (AcScene *scene, const AcWorld *world, AcId map, const GArray *hidden);

/* `overlay` is NULL for a mark that is not yet on one. */
void ac_scene_add_mark (AcScene *scene, const AcMark *mark, const AcOverlay *overlay);
