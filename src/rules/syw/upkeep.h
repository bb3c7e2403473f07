/* Keeping the system's own entities in line with the common ones, and checking that a campaign is whole. */
#pragma once

#include "umpire/system.h"

void ac_syw_adopt (AcUmpire *umpire, const AcEntity *created);
bool ac_syw_settle (AcUmpire *umpire, GError **error);
bool ac_syw_check (const AcWorld *world, GError **error);
