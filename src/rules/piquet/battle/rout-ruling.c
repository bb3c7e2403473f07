#include "rules/piquet/battle/rulings.h"

#define MOST_BATTLES 50

static const AcField battle_item = { "battle", N_ ("Battle"), .type = AC_FIELD_CHOICE, .choices = ac_pq_rout_choices };

static const AcField fact_fields[] = {
  AC_CHOICE (AcPqRoutFacts, carried, N_ ("Carried into the first"), ac_pq_carried_choices),
  AC_LIST (AcPqRoutFacts, battles, N_ ("Battles"), &battle_item,
           .help = N_ ("In order, such as: routed, no rout, unralliable")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcPqRoutPenalties, permanent_morale, N_ ("Morale, for good"), -AC_PQ_MAX_STEPS, 0),
  AC_INT (AcPqRoutPenalties, permanent_melee, N_ ("Melee, for good"), -AC_PQ_MAX_STEPS, 0),
  AC_INT (AcPqRoutPenalties, temporary_morale, N_ ("Morale, next battle"), -1, 0),
  AC_INT (AcPqRoutPenalties, temporary_melee, N_ ("Melee, next battle"), -1, 0),
  { NULL },
};

AcPqCarried
ac_pq_carried_on (const AcPqRoutPenalties *penalties)
{
  return penalties->temporary_melee    ? AC_PQ_CARRIES_UNRALLIABLE
         : penalties->temporary_morale ? AC_PQ_CARRIES_ROUT
                                       : AC_PQ_CARRIES_NOTHING;
}

/* A penalty that is earned twice running becomes permanent, and then the count starts again. */
static void
fight (AcRuling *ruling, AcPqRout rout, AcPqRoutPenalties *penalties)
{
  AcPqCarried carried = ac_pq_carried_on (penalties);
  int morale = rout == AC_PQ_STEADY ? 0 : -1;
  int melee = rout == AC_PQ_UNRALLIABLE ? -1 : 0;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Carried in"), "%s", ac_choice_term (ac_pq_carried_choices, carried));
  ac_test_show (ruling, N_ ("This battle"), "%s", ac_choice_term (ac_pq_rout_choices, rout));
  if (carried == AC_PQ_CARRIES_ROUT && rout == AC_PQ_UNRALLIABLE)
    ac_test_note (ruling, N_ ("House rule: it counts as a second ordinary rout"));
  penalties->permanent_morale += MAX (morale, penalties->temporary_morale);
  penalties->permanent_melee += MAX (melee, penalties->temporary_melee);
  penalties->temporary_morale = carried ? 0 : morale;
  penalties->temporary_melee = carried ? 0 : melee;
}

static void
rule_on_routs (AcRuling *ruling, const void *data, void *result)
{
  const AcPqRoutFacts *facts = data;
  AcPqRoutPenalties *penalties = result;

  penalties->temporary_morale = facts->carried == AC_PQ_CARRIES_NOTHING ? 0 : -1;
  penalties->temporary_melee = facts->carried == AC_PQ_CARRIES_UNRALLIABLE ? -1 : 0;
  AC_EACH (AcPqRout, rout, facts->battles)
    fight (ruling, *rout, penalties);
}

static char *
verdict (const void *facts, const void *result)
{
  const AcPqRoutPenalties *penalties = result;
  AcPqSteps lasting = { 0, penalties->permanent_melee, penalties->permanent_morale };
  AcPqSteps passing = { 0, penalties->temporary_melee, penalties->temporary_morale };
  g_autofree char *for_good = ac_pq_steps_message (lasting);
  g_autofree char *for_now = ac_pq_steps_message (passing);

  if (ac_pq_steps_any (lasting) && ac_pq_steps_any (passing))
    return ac_message (N_ ("For good: %s. For its next battle: %s"), for_good, for_now);
  if (ac_pq_steps_any (lasting))
    return ac_message (N_ ("For good: %s"), for_good);
  return ac_pq_steps_any (passing) ? ac_message (N_ ("For its next battle: %s"), for_now)
                                   : ac_message (N_ ("No rout is held against it"));
}

static bool
check (const AcWorld *tables, const void *facts, GError **error)
{
  return ac_length (((const AcPqRoutFacts *) facts)->battles) <= MOST_BATTLES
         || ac_refuse (error, _ ("Give no more than %d battles."), MOST_BATTLES);
}

/* Melee is never lost without morale. */
static void
conclude (void *result)
{
  AcPqRoutPenalties *penalties = result;

  penalties->temporary_morale = MIN (penalties->temporary_morale, penalties->temporary_melee);
}

const AcRulingType ac_pq_rout_ruling = {
  "piquet.rout-history",
  N_ ("Routs"),
  N_ ("A rout lowers a unit’s morale die a step for its next battle, and an unralliable one lowers melee too. If it "
      "stands in that battle the penalty goes. If it routs again the loss of morale is permanent, and so is that of "
      "melee if both routs were unralliable."),
  AC_RECORD (AcPqRoutFacts, fact_fields),
  AC_RECORD (AcPqRoutPenalties, result_fields),
  rule_on_routs,
  verdict,
  .check = check,
  .conclude = conclude,
};
