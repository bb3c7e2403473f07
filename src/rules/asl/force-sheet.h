/* A force list on paper, for any campaign that is fought with ASL. */
#pragma once

#include "rules/asl/aftermath/result.h"

/* A row of counters, by type, in the colour of the side's nation. */
AcBlock *ac_blocks_add_force (GPtrArray *blocks, const AcWorld *world, AcId side, const GArray *force);

/* A table to write losses in, with the first `n_kinds` of AcLossKind; and its rows for some lines of a force list. */
AcBlock *ac_blocks_add_loss_table (GPtrArray *blocks, AcLossKind n_kinds);
void ac_loss_table_add_lines (AcBlock *table, const GArray *lines, AcLossKind n_kinds);
