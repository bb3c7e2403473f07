#pragma once

#include "umpire/system.h"

/* Makes the counters of a common scene into period blocks, each in a place of its own within its square, and leaves
 * only the selected army's trail. */
void ac_syw_set_out_blocks (AcScene *scene, const AcView *view, const AcSceneOptions *options);
