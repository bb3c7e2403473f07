#include "rules/asl/rulings/surprise.h"
#include "rules/gurps/gurps.h"

static const AcChoice troop_choices[] = {
  { "normal", N_ ("Normal") },
  { "elite", N_ ("Elite") },
  { "conscript", N_ ("Conscript") },
  { NULL },
};

static const AcChoice home_choices[] = {
  { "none", N_ ("Abroad") },
  { "country", N_ ("Home country") },
  { "partisan", N_ ("Partisans at home") },
  { NULL },
};

static const AcField fact_fields[] = {
  AC_INT (AcTacticsFacts, tactics, N_ ("Tactics"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 12),
  AC_CHOICE (AcTacticsFacts, posture, N_ ("Posture"), ac_posture_choices, AC_REQUIRED, .initial = AC_HASTY_ATTACK),
  AC_INT (AcTacticsFacts, intelligence_margin, N_ ("Intelligence margin"), -9999, 9999),
  AC_CHOICE (AcTacticsFacts, troops, N_ ("Troops"), troop_choices),
  AC_CHOICE (AcTacticsFacts, fieldcraft, N_ ("Fieldcraft"), ac_fieldcraft_choices),
  AC_CHOICE (AcTacticsFacts, home, N_ ("Fighting"), home_choices),
  AC_CHOICE (AcTacticsFacts, recon, N_ ("Patrol"), ac_recon_choices),
  AC_BOOL (AcTacticsFacts, open_terrain, N_ ("Open terrain")),
  AC_BOOL (AcTacticsFacts, concealing_terrain, N_ ("Good concealment")),
  AC_BOOL (AcTacticsFacts, poor_visibility, N_ ("Poor visibility")),
  AC_BOOL (AcTacticsFacts, night, N_ ("Night")),
  { NULL },
};

static const AcField result_fields[] = { AC_INT (AcTacticsSkill, skill, N_ ("Effective skill"), -99, 99), { NULL } };

static void
rule_on_tactics (AcRuling *ruling, const void *data, void *result)
{
  const AcTacticsFacts *facts = data;
  const AcPostureRow *posture = ac_posture (ruling->tables, facts->posture);
  bool defends = !posture->attacks;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Tactics"), facts->tactics);
  ac_test_add (ruling, N_ ("Operational intelligence"), facts->intelligence_margin / 2);
  ac_test_add_if (ruling, facts->troops == AC_TROOPS_ELITE || facts->fieldcraft == AC_STEALTHY,
                  N_ ("Stealthy or elite"), +1);
  ac_test_add_if (ruling, facts->troops == AC_TROOPS_CONSCRIPT || facts->fieldcraft == AC_LAX, N_ ("Lax or conscript"),
                  -1);
  ac_test_add_if (ruling, facts->home == AC_PARTISAN_HOME, N_ ("Partisans at home"), +2);
  ac_test_add_if (ruling, facts->home == AC_HOME_COUNTRY, N_ ("Home country"), +1);
  ac_test_add_if (ruling, facts->recon == AC_RECON_NOT_TRIED, N_ ("No patrol"), +1);
  ac_test_add_if (ruling, facts->recon == AC_RECON_SUCCESS, N_ ("Patrol succeeded"), +2);
  ac_test_add_if (ruling, facts->recon == AC_RECON_CRITICAL, N_ ("Patrol took a prisoner"), +4);
  ac_test_add (ruling, defends ? N_ ("Defending") : N_ ("Attacking"), posture->stance);
  ac_test_add (ruling, posture->preparation < 0 ? N_ ("Hasty") : N_ ("Prepared"), posture->preparation);
  ac_test_add_if (ruling, !defends && facts->open_terrain, N_ ("Open terrain"), +1);
  ac_test_add_if (ruling, defends && facts->concealing_terrain, N_ ("Good concealment"), +1);
  ac_test_add_if (ruling, defends && facts->poor_visibility, N_ ("Poor visibility"), +1);
  ac_test_add_if (ruling, defends && facts->night, N_ ("Night"), +2);

  int skill = ac_test_total (ruling);
  ((AcTacticsSkill *) result)->skill = CLAMP (skill, -99, 99);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("Rolls against %d"), ((const AcTacticsSkill *) result)->skill);
}

const AcRulingType ac_tactics_ruling = {
  "asl.tactics-skill",
  N_ ("Effective Tactics"),
  N_ ("A commander’s Tactics, adjusted for intelligence, patrols, posture, troops and ground, for the contest that "
      "settles surprise."),
  AC_RECORD (AcTacticsFacts, fact_fields),
  AC_RECORD (AcTacticsSkill, result_fields),
  rule_on_tactics,
  verdict,
};
