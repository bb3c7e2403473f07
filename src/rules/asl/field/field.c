#include "rules/asl/field/field.h"

#include "rules/asl/field/objectives.h"

static const AcKind *const kinds[] = { &ac_goal_kind, NULL };

static const AcCommand *const commands[] = { &ac_asl_add_objective, &ac_asl_edit_objective, &ac_asl_remove_objective,
                                             NULL };

const AcModule ac_field_module = { N_ ("ASL operations"), kinds, .commands = commands,
                                   .keep_up = ac_objectives_keep_up };
