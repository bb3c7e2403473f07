#include "rules/asl/units/units.h"

#include "rules/asl/units/commander.h"
#include "rules/asl/units/cvp.h"
#include "rules/asl/units/editing.h"
#include "rules/asl/units/entitlement.h"
#include "rules/asl/units/leaders.h"
#include "rules/asl/units/loans.h"
#include "rules/asl/units/strength.h"

static const AcKind *const kinds[] = { &ac_loan_kind, NULL };
static const AcKind *const tables[] = { &ac_leader_grade_table, &ac_elr_table, NULL };

static const AcRulingType *const rulings[] = {
  &ac_commander_ruling, &ac_leader_grades_ruling, &ac_entitlement_ruling, &ac_cvp_ruling, NULL,
};

static const AcCommand *const commands[] = {
  &ac_asl_roll_commander,
  &ac_asl_roll_leaders,
  &ac_asl_equip,
  &ac_asl_cross_attach,
  &ac_asl_take_back,
  &ac_asl_add_nation,
  &ac_asl_edit_nation,
  &ac_asl_remove_nation,
  &ac_asl_add_counter,
  &ac_asl_edit_counter,
  &ac_asl_remove_counter,
  &ac_asl_edit_leader_grades,
  NULL,
};

static const AcSheetType *const sheets[] = { &ac_strength_sheet, NULL };

const AcModule ac_units_module = { N_ ("ASL units"), kinds, tables, rulings, commands, sheets };
