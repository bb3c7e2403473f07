/* A map, units, overlays and fog, with a turn clock and no rules. */
#pragma once

#include "umpire/system.h"

extern const AcSystem ac_free_system;
