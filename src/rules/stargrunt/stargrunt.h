/* Stargrunt II on a table, with Thomas Barclay's house rules. */
#pragma once

#include "umpire/system.h"

extern const AcSystem ac_stargrunt_system;
