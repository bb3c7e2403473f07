#include "rules/asl/characters/editing.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/importing.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/ready-made.h"
#include "rules/asl/characters/training.h"

static const AcKind *const kinds[] = { &ac_character_kind, &ac_group_kind, NULL };

static const AcKind *const tables[] = {
  &ac_grade_table,
  &ac_template_table,
  &ac_study_table,
  &ac_trait_table,
  &ac_leader_band_table,
  &ac_cooperation_table,
  NULL,
};

static const AcRulingType *const rulings[] = { &ac_leader_counter_ruling, &ac_template_ruling, NULL };
static const AcCommand *const commands[] = {
  &ac_asl_character,
  &ac_asl_quick_character,
  &ac_asl_improve,
  &ac_asl_character_remove,
  &ac_asl_group,
  &ac_character_import,
  NULL,
};

const AcModule ac_character_module = { N_ ("ASL characters"), kinds, tables, rulings, commands };
