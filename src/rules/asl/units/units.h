/* Building units: their commanders, leaders, loans and tables. */
#pragma once

#include "umpire/system.h"

/* Nations, counters and force lists, which the Up Front campaign has too. */
extern const AcModule ac_force_list_module;
extern const AcModule ac_units_module;
