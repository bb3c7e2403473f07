#pragma once

#include "umpire/system.h"

/* Every system, ending with NULL. */
extern const AcSystem *const ac_systems[];
