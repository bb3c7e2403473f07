/* Tells whether part of a map would be painted as it was before, without painting it. */
#pragma once

#include "render/map/layout.h"

/* A hash of all that ac_paint_layout reads for a window of the screen. False if that takes in a drawing or a block with
 * a face, which are few and are not followed. */
bool ac_layout_fingerprint (const AcLayout *layout, AcRect window, guint64 *fingerprint);
