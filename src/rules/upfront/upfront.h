/* The ASL campaign that is driven by Up Front cards. `cards` has the deck, the hands and the clock; `ground` has the
 * groups, the hexes and the battles. */
#pragma once

#include "umpire/system.h"

/* Of a new Maneuver Group. */
#define AC_UF_GROUP_SIZE AC_SIZE_COMPANY

extern const AcSystem ac_upfront_system;
