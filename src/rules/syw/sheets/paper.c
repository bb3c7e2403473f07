#include "rules/syw/sheets/paper.h"

#include "rules/syw/battlefield/battlefield.h"

static const AcKind *const kinds[] = { &ac_syw_battlefield_kind, NULL };

static const AcCommand *const commands[] = {
  &ac_syw_lay_battlefield, &ac_syw_vary_battlefield, &ac_syw_picture_battlefield, &ac_syw_reset_battlefield, NULL,
};

static const AcSheetType *const sheets[] = {
  &ac_syw_battle_sheet, &ac_syw_order_sheet, &ac_syw_roster_sheet, &ac_syw_will_sheet, &ac_syw_atlas_sheet, NULL,
};

const AcModule ac_syw_paper_module = { N_ ("Table maps"), kinds, .commands = commands, .sheets = sheets };
