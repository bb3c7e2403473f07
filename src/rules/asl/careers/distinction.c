#include "rules/asl/careers/distinction.h"

typedef struct
{
  AcCareerItem item;
  int value;
} Row;

static const AcChoice item_choices[] = {
  { "survived", N_ ("Not eliminated") },
  { "objectives-met", N_ ("Objectives met") },
  { "light-losses", N_ ("Losses under half") },
  { "inflicted-more", N_ ("The enemy lost more") },
  { "operational-recon", N_ ("Reconnaissance before the operation") },
  { "tactical-recon", N_ ("Patrol before a battle") },
  { "prisoner", N_ ("Took a prisoner (house rule)") },
  { "heroic-action", N_ ("Heroic action (house rule)") },
  { "review-every", N_ ("Distinction for each promotion review (house rule)") },
  { "points-a-battle", N_ ("Character points for a battle survived (house rule)") },
  { "points-an-operation", N_ ("Character points for an operation (house rule)") },
  { "disabled-at", N_ ("Disabled at or under these hit points (house rule)") },
  { "hospital-care", N_ ("Added to HT for healing in hospital (house rule)") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_CHOICE (Row, item, N_ ("Item"), item_choices),
  AC_INT (Row, value, N_ ("Value"), 0, 999),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_career_table = { "asl.careers", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                 ac_table_check_choices, .title = N_ ("Career Awards") };

int
ac_career_value (const AcWorld *tables, AcCareerItem item)
{
  return ((const Row *) ac_table_row (tables, &ac_career_table, item))->value;
}

static const AcField fact_fields[] = {
  AC_BOOL (AcDistinctionFacts, survived, N_ ("Came through a scenario without being eliminated")),
  AC_BOOL (AcDistinctionFacts, commander, N_ ("Commanded the element")),
  AC_BOOL (AcDistinctionFacts, objectives_met, N_ ("It met its objectives"), .only_if = "commander=true"),
  AC_BOOL (AcDistinctionFacts, light_losses, N_ ("It lost less than half"), .only_if = "commander=true"),
  AC_BOOL (AcDistinctionFacts, inflicted_more, N_ ("The enemy lost more"), .only_if = "commander=true"),
  AC_BOOL (AcDistinctionFacts, operational_recon, N_ ("Scouted with success before the operation")),
  AC_BOOL (AcDistinctionFacts, tactical_recon, N_ ("Patrolled with success before a battle")),
  AC_BOOL (AcDistinctionFacts, prisoner, N_ ("Took a prisoner")),
  AC_INT (AcDistinctionFacts, heroic_actions, N_ ("Successful heroic actions"), 0, 3),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcDistinction, points, N_ ("Distinction Points"), -9999, 9999),
  { NULL },
};

static int
times_earned (const AcDistinctionFacts *facts, AcCareerItem item)
{
  const int times[] = {
    [AC_FOR_SURVIVING] = facts->survived,
    [AC_FOR_OBJECTIVES] = facts->commander && facts->objectives_met,
    [AC_FOR_LIGHT_LOSSES] = facts->commander && facts->light_losses,
    [AC_FOR_INFLICTING_MORE] = facts->commander && facts->inflicted_more,
    [AC_FOR_OPERATIONAL_RECON] = facts->operational_recon,
    [AC_FOR_TACTICAL_RECON] = facts->tactical_recon,
    [AC_FOR_A_PRISONER] = facts->prisoner,
    [AC_FOR_A_HEROIC_ACTION] = facts->heroic_actions,
  };

  return times[item];
}

char *
ac_distinction_grounds (const AcDistinctionFacts *facts)
{
  char *grounds = NULL;

  for (AcCareerItem item = AC_FOR_SURVIVING; item <= AC_FOR_A_HEROIC_ACTION; item++)
    if (times_earned (facts, item))
      {
        const char *term = ac_choice_term (item_choices, item);
        ac_take_text (&grounds, grounds ? ac_message ("%s · %s", grounds, term) : g_strdup (term));
      }
  return grounds;
}

static void
rule_on_distinction (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  for (AcCareerItem item = AC_FOR_SURVIVING; item <= AC_FOR_A_HEROIC_ACTION; item++)
    ac_test_add (ruling, item_choices[item].label, times_earned (facts, item) * ac_career_value (ruling->tables, item));
  ((AcDistinction *) result)->points = ac_test_total (ruling);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d Distinction Point", "%d Distinction Points"),
                           ((const AcDistinction *) result)->points);
}

const AcRulingType ac_distinction_ruling = {
  "asl.distinction",
  N_ ("Distinction"),
  N_ ("A character earns points by coming through a battle, by scouting well and by heroic actions. An element’s "
      "commander earns more for meeting its objectives, for light losses, and for inflicting more than he suffers."),
  AC_RECORD (AcDistinctionFacts, fact_fields),
  AC_RECORD (AcDistinction, result_fields),
  rule_on_distinction,
  verdict,
};
