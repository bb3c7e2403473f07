/* Building units: their commanders, leaders, loans and tables. */
#pragma once

#include "umpire/system.h"

extern const AcModule ac_units_module;
