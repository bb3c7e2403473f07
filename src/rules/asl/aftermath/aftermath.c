#include "rules/asl/aftermath/aftermath.h"

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/closing.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/aftermath/night.h"
#include "rules/asl/aftermath/result.h"

static const AcKind *const kinds[] = { &ac_review_kind, NULL };

static const AcRulingType *const rulings[] = {
  &ac_victory_ruling,
  &ac_sharing_ruling,
  &ac_recovery_ruling,
  &ac_disputed_ruling,
  &ac_wounded_leader_ruling,
  &ac_elr_ruling,
  &ac_hardening_ruling,
  &ac_replacement_ruling,
  &ac_leader_draw_ruling,
  &ac_exposure_ruling,
  NULL,
};

static const AcCommand *const commands[] = {
  &ac_asl_result,   &ac_asl_fight_again,   &ac_asl_withdraw,       &ac_asl_supply,
  &ac_asl_fight_on, &ac_asl_end_operation, &ac_asl_next_operation, NULL,
};

const AcModule ac_aftermath_module = { N_ ("ASL, after a battle"), kinds, NULL, rulings, commands };
