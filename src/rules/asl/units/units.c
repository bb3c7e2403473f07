#include "rules/asl/units/units.h"

#include "rules/asl/army.h"
#include "rules/asl/units/commander.h"
#include "rules/asl/units/cvp.h"
#include "rules/asl/units/editing.h"
#include "rules/asl/units/entitlement.h"
#include "rules/asl/units/leaders.h"
#include "rules/asl/units/loans.h"
#include "rules/asl/units/strength.h"

static const AcKind *const list_kinds[] = { &ac_army_kind, &ac_element_kind, &ac_return_kind, &ac_upkeep_kind, NULL };
static const AcKind *const list_tables[] = {
  &ac_nation_table, &ac_catalogue_table, &ac_allotment_table, &ac_leader_grade_table, &ac_elr_table, NULL,
};

static const AcRulingType *const list_rulings[] = {
  &ac_leader_grades_ruling,
  &ac_entitlement_ruling,
  &ac_cvp_ruling,
  NULL,
};

static const AcCommand *const list_commands[] = {
  &ac_asl_element,      &ac_asl_set_piece,      &ac_asl_roll_leaders,       &ac_asl_equip,
  &ac_asl_add_nation,   &ac_asl_edit_nation,    &ac_asl_remove_nation,      &ac_asl_add_counter,
  &ac_asl_edit_counter, &ac_asl_remove_counter, &ac_asl_edit_leader_grades, NULL,
};

const AcModule ac_force_list_module = { N_ ("ASL force lists"), list_kinds, list_tables, list_rulings, list_commands };

static const AcKind *const kinds[] = { &ac_loan_kind, NULL };
static const AcRulingType *const rulings[] = { &ac_commander_ruling, NULL };
static const AcCommand *const commands[] = { &ac_asl_roll_commander, &ac_asl_cross_attach, &ac_asl_take_back, NULL };
static const AcSheetType *const sheets[] = { &ac_strength_sheet, NULL };

const AcModule ac_units_module = { N_ ("ASL units"), kinds, NULL, rulings, commands, sheets };
