#include "rules/asl/rulings/roll-off.h"

#define SUPPORT(member, label)                                                                                         \
  AC_INT (AcRollOffFacts, member, label, -AC_MAX_STRENGTH, AC_MAX_STRENGTH,                                            \
          .help = N_ ("Attachments and fortifications, in BPV"))

static const AcField fact_fields[] = {
  AC_INT (AcRollOffFacts, attacker_bpv, N_ ("Attacker’s BPV"), 0, AC_MAX_STRENGTH, .initial = 280),
  SUPPORT (attacker_support, N_ ("Attacker’s support")),
  AC_CHOICE (AcRollOffFacts, attacker_posture, N_ ("Attacker’s posture"), ac_posture_choices,
             .initial = AC_HASTY_ATTACK),
  AC_INT (AcRollOffFacts, defender_bpv, N_ ("Defender’s BPV"), 0, AC_MAX_STRENGTH, .initial = 280),
  SUPPORT (defender_support, N_ ("Defender’s support")),
  AC_CHOICE (AcRollOffFacts, defender_posture, N_ ("Defender’s posture"), ac_posture_choices,
             .initial = AC_HASTY_DEFENCE),
  AC_CHOICE (AcRollOffFacts, surprised, N_ ("Who is surprised"), ac_battle_role_choices, .initial = AC_NEITHER),
  AC_CHOICE (AcRollOffFacts, degree, N_ ("Degree"), ac_degree_choices),
  AC_TEXT (AcRollOffFacts, attacker_name, N_ ("Attacker’s name"), .unlisted = true),
  AC_TEXT (AcRollOffFacts, defender_name, N_ ("Defender’s name"), .unlisted = true),
  { NULL },
};

static int
supported_strength (const AcRollOffFacts *facts, AcBattleRole role)
{
  int strength = role == AC_ATTACKER ? facts->attacker_bpv + facts->attacker_support
                                     : facts->defender_bpv + facts->defender_support;

  return MAX (strength, 0);
}

static int
score (AcRuling *ruling, const AcRollOffFacts *facts, AcBattleRole role)
{
  const char *name = role == AC_ATTACKER ? facts->attacker_name : facts->defender_name;
  AcPosture posture = role == AC_ATTACKER ? facts->attacker_posture : facts->defender_posture;
  const AcPostureRow *row = ac_posture (ruling->tables, posture);

  ac_clash_begin (ruling, ac_has_text (name) ? name : ac_choice_term (ac_battle_role_choices, role),
                  supported_strength (facts, role), supported_strength (facts, !role));
  ac_test_add (ruling, ac_posture_label (posture), row->withdraws ? -2 : row->preparation + (row->stance > 0));
  ac_test_add_if (ruling, facts->surprised == (AcBattleRole) !role, N_ ("Has surprised the enemy"),
                  (int) facts->degree);
  return ac_clash_score (ruling);
}

static bool
avoids_battle (const AcWorld *tables, AcPosture posture)
{
  return posture == AC_RECON_IN_FORCE || ac_posture (tables, posture)->withdraws;
}

static void
rule_on_roll_off (AcRuling *ruling, const void *data, void *result)
{
  const AcRollOffFacts *facts = data;
  AcContender attacker = { facts->attacker_bpv, score (ruling, facts, AC_ATTACKER) };
  AcContender defender = { facts->defender_bpv, score (ruling, facts, AC_DEFENDER) };

  *(AcClash *) result = ac_clash_decide (ruling, attacker, defender,
                                         avoids_battle (ruling->tables, facts->attacker_posture)
                                             || avoids_battle (ruling->tables, facts->defender_posture));
}

const AcRulingType ac_roll_off_ruling = {
  "asl.clash",
  N_ ("Rolled-off battle (house rule)"),
  N_ ("A house rule for a scenario that is not played: 2d6 each, with strength, posture and surprise."),
  AC_RECORD (AcRollOffFacts, fact_fields),
  AC_RECORD (AcClash, ac_clash_fields),
  rule_on_roll_off,
  ac_clash_verdict,
  ac_clash_bracket,
};
