#include "rules/asl/field/field.h"

#include "model/mistake.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/hazards.h"
#include "rules/asl/field/objectives.h"
#include "rules/asl/field/off-screen.h"
#include "rules/asl/field/range-ruling.h"
#include "rules/asl/field/scouting.h"

static const AcKind *const kinds[] = { &ac_objective_kind, &ac_going_kind, &ac_mistake_kind, NULL };

static const AcKind *const tables[] = { &ac_range_table, &ac_lost_table, &ac_mishap_table, &ac_intensity_table, NULL };

static const AcRulingType *const rulings[] = {
  &ac_range_ruling, &ac_lost_ruling, &ac_mishap_ruling, &ac_interrogation_ruling, &ac_off_screen_ruling, NULL,
};

static const AcCommand *const commands[] = {
  &ac_asl_add_objective,
  &ac_asl_edit_objective,
  &ac_asl_remove_objective,
  &ac_asl_range_modifier,
  &ac_asl_mishap,
  &ac_asl_off_screen,
  NULL,
};

const AcModule ac_field_module = { N_ ("ASL operations"),           kinds, tables, rulings, commands,
                                   .keep_up = ac_objectives_keep_up };
