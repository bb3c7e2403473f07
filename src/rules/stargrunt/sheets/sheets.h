/* What Stargrunt prints. */
#pragma once

#include "rules/stargrunt/rulings/vehicles.h"
#include "rules/stargrunt/troops.h"

extern const AcSheetType ac_sg_setup_sheet, ac_sg_roster_sheet, ac_sg_reference_sheet, ac_sg_dice_sheet;
extern const AcModule ac_sg_sheets_module;

/* Its subtitle, footer and time. */
void ac_sg_date_sheet (const AcView *view, AcDocument *document);

/* Of AcSgTroops: as many of the side's as the view holds. */
GPtrArray *ac_sg_troops_of (const AcWorld *world, AcId side);

/* "D10", "D12×3" or "3D12". */
char *ac_sg_dice_text (AcSgMultiple dice, bool summed);

/* The names of the house rules that are switched on. */
char *ac_sg_rules_in_play (const AcWorld *world);
