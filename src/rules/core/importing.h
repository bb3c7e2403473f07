/* Taking a whole order of battle into the campaign as one step. */
#pragma once

#include "umpire/orbat.h"

extern const AcCommand ac_forces_import;

/* For a command that `adopts`: the side with this name or id, which is added if there is none. */
bool ac_find_or_add_side (AcUmpire *umpire, const char *name, AcId *side, GError **error);
