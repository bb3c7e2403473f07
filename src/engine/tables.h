/* The rule tables that come with the program. */
#pragma once

#include "umpire/system.h"

/* Copies in each of a system's tables that `fork` lacks. */
void ac_tables_complete (AcWorld *fork, const AcSystem *system);

/* Every system's tables and nothing else: all that a ruling needs away from a campaign. */
AcWorld *ac_tables_new (const AcSystem *const *systems);
