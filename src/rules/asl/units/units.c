#include "rules/asl/units/units.h"

#include "rules/asl/units/leaders.h"
#include "rules/asl/units/loans.h"

static const AcKind *const kinds[] = { &ac_loan_kind, NULL };
static const AcKind *const tables[] = { &ac_leader_grade_table, NULL };
static const AcRulingType *const rulings[] = { &ac_leader_grades_ruling, NULL };
static const AcCommand *const commands[] = { &ac_asl_roll_leaders, NULL };

const AcModule ac_units_module = { N_ ("ASL units"), kinds, tables, rulings, commands };
