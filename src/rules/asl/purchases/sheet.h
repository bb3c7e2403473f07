/* One side's share of the scenario sheet: what it puts on the table, and the rules that come with it. */
#pragma once

#include "rules/asl/battle.h"

void ac_sheet_add_force (const AcView *view, const AcPart *part, GPtrArray *blocks);

/* Adds to the list of special rules. */
void ac_sheet_add_force_rules (const AcPart *part, AcBlock *rules);
