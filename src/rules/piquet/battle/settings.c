#include "rules/piquet/battle/battle.h"

/* clang-format off */
#define RULES \
  AC_BOOL (AcPqBattleRules, cavalry_bonus, N_("Cavalry add 1 for casualties"), .initial = true, AC_PUBLIC, \
           .help = N_("Meant for horse and musket")), \
  AC_BOOL (AcPqBattleRules, routs_stack, N_("Unralliable adds to routed"), AC_PUBLIC, \
           .help = N_("−5 for casualties, in place of −3")), \
  AC_BOOL (AcPqBattleRules, rallied_count, N_("A rout counts even if rallied"), AC_PUBLIC, \
           .help = N_("Otherwise only at the end, or off the table")), \
  AC_NUMBER (AcPqBattleRules, retreat_days, N_("Retreat, in days’ marches"), 0.1, 30, .initial = 1, AC_PUBLIC, \
             .help = N_("A house rule"))
/* clang-format on */

static const AcField kind_fields[] = { AC_ENTITY_FIELDS, RULES, { NULL } };
static const AcField set_fields[] = { RULES, { NULL } };

const AcKind ac_pq_battle_rules_kind = { "piquet.battle-rules", AC_SEEN_BY_ALL,
                                         AC_RECORD (AcPqBattleRules, kind_fields) };

const AcPqBattleRules *
ac_pq_battle_rules (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_battle_rules_kind);
}

static void
suggest_rules (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_battle_rules.args, args, ac_pq_battle_rules (world));
}

static bool
set_rules (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_battle_rules.args, ac_world_edit (umpire->world, ac_pq_battle_rules (umpire->world)),
                  args);
  ac_log (umpire, N_ ("Changed the rules for battles"));
  return true;
}

const AcCommand ac_pq_set_battle_rules = { "piquet.battle-rules", N_ ("Battle Rules"),
                                           AC_RECORD (AcPqBattleRules, set_fields), set_rules, suggest_rules };
