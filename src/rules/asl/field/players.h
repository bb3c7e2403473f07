/* Where the players' characters are. An element's commander may also be marked as one, with no character built. */
#pragma once

#include "rules/asl/battle.h"

bool ac_element_has_pcs (const AcWorld *world, AcId unit);
bool ac_commander_is_unbuilt_pc (const AcWorld *world, AcId unit);
bool ac_part_has_pcs (const AcWorld *world, const AcPart *part);
bool ac_side_has_pcs (const AcWorld *world, AcId side);
bool ac_campaign_has_pcs (const AcWorld *world);
