/* The table maps, and all that the grid campaign prints. */
#pragma once

#include "umpire/system.h"

extern const AcModule ac_syw_paper_module;
extern const AcSheetType ac_syw_battle_sheet, ac_syw_order_sheet, ac_syw_roster_sheet, ac_syw_will_sheet,
    ac_syw_atlas_sheet;

/* One square's table map on a page of its own, with the terrain to fetch. */
AcDocument *ac_syw_table_document (const AcView *view, int square);

void ac_syw_brief (const AcView *view, GPtrArray *blocks);
