#include "rules/asl/rulings/surprise.h"

#define MAX_SQUADS 9999

const AcChoice ac_battle_role_choices[] = {
  { "attacker", N_ ("Attacker") },
  { "defender", N_ ("Defender") },
  { "none", N_ ("Neither") },
  { NULL },
};

static const AcChoice first_choices[] = { { "attacker", N_ ("Attacker") }, { "defender", N_ ("Defender") }, { NULL } };

static const AcField fact_fields[] = {
  AC_CHOICE (AcDeploymentFacts, surprised, N_ ("Who is surprised"), ac_battle_role_choices),
  AC_CHOICE (AcDeploymentFacts, degree, N_ ("Degree"), ac_degree_choices, AC_REQUIRED, .initial = AC_PARTIAL_SURPRISE),
  AC_NUMBER (AcDeploymentFacts, attacker_squads, N_ ("Attacker’s squad equivalents"), 0, MAX_SQUADS, AC_REQUIRED,
             .initial = 27),
  AC_NUMBER (AcDeploymentFacts, defender_squads, N_ ("Defender’s squad equivalents"), 0, MAX_SQUADS, AC_REQUIRED,
             .initial = 27),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcDeployment, first, N_ ("Sets up first"), first_choices),
  AC_INT (AcDeployment, attacker_dummies, N_ ("Attacker’s dummies"), 0, MAX_SQUADS),
  AC_INT (AcDeployment, defender_dummies, N_ ("Defender’s dummies"), 0, MAX_SQUADS),
  AC_INT (AcDeployment, hidden_squads, N_ ("Defender’s hidden squads"), 0, MAX_SQUADS),
  AC_INT (AcDeployment, infiltrating_squads, N_ ("Attacker’s infiltrating squads"), 0, MAX_SQUADS),
  { NULL },
};

/* A greater surprise never gives less than a lesser one would. */
static int
best_up_to (AcDegree degree, int partial, int surprise, int total)
{
  return MAX (partial, MAX (degree >= AC_SURPRISE ? surprise : 0, degree >= AC_TOTAL_SURPRISE ? total : 0));
}

static void
rule_on_deployment (AcRuling *ruling, const void *data, void *result)
{
  const AcDeploymentFacts *facts = data;
  AcDeployment *deployment = result;
  AcBattleRole surprised = facts->degree == AC_NO_SURPRISE ? AC_NEITHER : facts->surprised;
  int squads = (int) (surprised == AC_ATTACKER ? facts->defender_squads : facts->attacker_squads);

  deployment->first = surprised == AC_ATTACKER ? AC_ATTACKER : AC_DEFENDER;
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Who is surprised"), "%s", ac_choice_term (ac_battle_role_choices, surprised));
  if (surprised == AC_NEITHER)
    return;

  ac_test_show (ruling, N_ ("Degree"), "%s", ac_choice_term (ac_degree_choices, facts->degree));
  ac_test_show (ruling, N_ ("The other side’s squads"), "%d", squads);
  if (surprised == AC_ATTACKER)
    {
      deployment->defender_dummies = best_up_to (facts->degree, squads / 3, squads / 2, squads);
      deployment->hidden_squads = MIN (squads, best_up_to (facts->degree, 1, 3, squads / 3));
    }
  else
    {
      deployment->attacker_dummies = best_up_to (facts->degree, 3, squads / 3, squads / 2);
      deployment->infiltrating_squads = MIN (squads, best_up_to (facts->degree, 3, squads / 3, squads));
    }
}

static void
add_gain (char **message, const char *one, const char *many, int count)
{
  g_autofree char *gain = ac_message_count (one, many, count);

  if (count > 0)
    ac_take_text (message, ac_message ("%s; %s", *message, gain));
}

static char *
verdict (const void *facts, const void *result)
{
  const AcDeployment *deployment = result;
  char *message = g_strdup (ac_term (deployment->first == AC_ATTACKER ? N_ ("The attacker sets up first")
                                                                      : N_ ("The defender sets up first")));

  add_gain (&message, AC_PLURAL ("%d dummy for the defender", "%d dummies for the defender"),
            deployment->defender_dummies);
  add_gain (&message, AC_PLURAL ("%d squad hidden", "%d squads hidden"), deployment->hidden_squads);
  add_gain (&message, AC_PLURAL ("%d dummy for the attacker", "%d dummies for the attacker"),
            deployment->attacker_dummies);
  add_gain (&message, AC_PLURAL ("%d squad infiltrates", "%d squads infiltrate"), deployment->infiltrating_squads);
  return message;
}

const AcRulingType ac_deployment_ruling = {
  "asl.deployment",
  N_ ("Deployment"),
  N_ ("The side that has surprised the other gets dummies, and squads that set up hidden or infiltrate: more of each "
      "as the surprise is greater. The defender sets up first, unless the attacker is surprised."),
  AC_RECORD (AcDeploymentFacts, fact_fields),
  AC_RECORD (AcDeployment, result_fields),
  rule_on_deployment,
  verdict,
};
