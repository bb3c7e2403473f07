/* Confidence and reaction tests, and the everyday uses of them. */
#include "rules/stargrunt/rulings/parts.h"

static const AcField reaction_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgReactionFacts),
  AC_SG_THREAT_FIELD (AcSgReactionFacts),
  { NULL },
};

static void
rule_on_reaction (AcRuling *ruling, const void *data, void *result)
{
  const AcSgReactionFacts *facts = data;

  ((AcSgPassed *) result)->passed = ac_sg_react (ruling, NULL, facts->quality, facts->leadership, facts->threat);
}

static char *
reaction_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Does as it is told"), N_ ("Will not do it"));
}

const AcRulingType ac_sg_reaction_ruling = {
  "stargrunt.reaction",
  N_ ("Reaction test"),
  N_ ("The quality die must beat leadership plus the threat level. Failure only stops the action."),
  AC_RECORD (AcSgReactionFacts, reaction_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_reaction,
  reaction_verdict,
};

static const AcField confidence_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgConfidenceFacts),
  AC_SG_CONFIDENCE_FIELD (AcSgConfidenceFacts),
  AC_SG_THREAT_FIELD (AcSgConfidenceFacts),
  AC_SG_LONE_FIELD (AcSgConfidenceFacts),
  { NULL },
};

static void
rule_on_confidence (AcRuling *ruling, const void *data, void *result)
{
  const AcSgConfidenceFacts *facts = data;

  ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
  ac_test_add (ruling, N_ ("Threat level"), facts->threat);
  *(AcSgNerve *) result = ac_sg_lose_nerve (facts->confidence, ac_sg_test_roll (ruling, facts->quality), facts->lone);
}

static char *
confidence_verdict (const void *facts, const void *result)
{
  return ac_sg_nerve_verdict (result, ((const AcSgConfidenceFacts *) facts)->lone);
}

const AcRulingType ac_sg_confidence_ruling = {
  "stargrunt.confidence",
  N_ ("Confidence test"),
  N_ ("The quality die must beat leadership plus the threat level. Failure costs a level, and half or less two."),
  AC_RECORD (AcSgConfidenceFacts, confidence_fields),
  AC_RECORD (AcSgNerve, ac_sg_nerve_fields),
  rule_on_confidence,
  confidence_verdict,
};

static const AcField under_fire_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgUnderFireFacts),
  AC_SG_CONFIDENCE_FIELD (AcSgUnderFireFacts),
  AC_CHOICE (AcSgUnderFireFacts, motivation, N_ ("Motivation"), ac_sg_motivation_choices,
             .initial = AC_SG_MEDIUM_MOTIVATION),
  AC_BOOL (AcSgUnderFireFacts, first_suppression, N_ ("Suppressed for the first time")),
  AC_INT (AcSgUnderFireFacts, casualties, N_ ("Casualties"), 0, 99),
  AC_INT (AcSgUnderFireFacts, survivors, N_ ("Figures left"), 0, 99, .initial = 6),
  AC_BOOL (AcSgUnderFireFacts, leader_hit, N_ ("Leader hit")),
  AC_BOOL (AcSgUnderFireFacts, bombarded, N_ ("Artillery or air attack")),
  AC_INT (AcSgUnderFireFacts, untreated, N_ ("Untreated casualties"), 0, 99),
  AC_BOOL (AcSgUnderFireFacts, abandoned_wounded, N_ ("Wounded abandoned")),
  AC_SG_LONE_FIELD (AcSgUnderFireFacts),
  { NULL },
};

typedef struct
{
  const char *label;
  int level;
} Threat;

/* The worst of what calls for a test, and then what adds to it. */
typedef struct
{
  Threat cause, additions[3];
} Threats;

static Threats
weigh (const AcSgUnderFireFacts *facts)
{
  const struct
  {
    bool applies;
    const char *label;
    int by_motivation[3];
  } causes[] = {
    { facts->first_suppression, N_ ("First suppression"), { 2, 1, AC_SG_NO_TEST } },
    { facts->casualties > 0, N_ ("Casualties"), { 2, 1, AC_SG_NO_TEST } },
    { facts->casualties > facts->survivors, N_ ("More casualties than survivors"), { 4, 3, 1 } },
    { facts->leader_hit, N_ ("Leader hit"), { 4, 3, 2 } },
  };
  int below_high = AC_SG_HIGH_MOTIVATION - (int) facts->motivation;
  Threats threats = {
    { NULL, AC_SG_NO_TEST },
    {
        { N_ ("Artillery or air attack"), facts->bombarded ? below_high : 0 },
        { N_ ("Untreated casualties"), facts->motivation == AC_SG_LOW_MOTIVATION ? facts->untreated : 0 },
        { N_ ("Wounded abandoned"), facts->abandoned_wounded ? below_high + 1 : 0 },
    },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (causes[i].applies && causes[i].by_motivation[facts->motivation] > threats.cause.level)
      threats.cause = (Threat){ causes[i].label, causes[i].by_motivation[facts->motivation] };
  return threats;
}

int
ac_sg_threat (const AcSgUnderFireFacts *facts)
{
  Threats threats = weigh (facts);
  int level = threats.cause.level;

  for (gsize i = 0; threats.cause.label && i < G_N_ELEMENTS (threats.additions); i++)
    level += threats.additions[i].level;
  return level;
}

static void
rule_under_fire (AcRuling *ruling, const void *data, void *result)
{
  const AcSgUnderFireFacts *facts = data;
  Threats threats = weigh (facts);
  int levels = 0;

  if (threats.cause.label)
    {
      ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
      ac_test_add (ruling, threats.cause.label, threats.cause.level);
      for (gsize i = 0; i < G_N_ELEMENTS (threats.additions); i++)
        ac_test_add (ruling, threats.additions[i].label, threats.additions[i].level);
      levels = ac_sg_test_roll (ruling, facts->quality);
    }
  else
    {
      ac_test_begin (ruling, NULL);
      ac_test_note (ruling, N_ ("Nothing here calls for a test"));
    }
  *(AcSgNerve *) result = ac_sg_lose_nerve (facts->confidence, levels, facts->lone);
}

static char *
under_fire_verdict (const void *facts, const void *result)
{
  return ac_sg_nerve_verdict (result, ((const AcSgUnderFireFacts *) facts)->lone);
}

const AcRulingType ac_sg_under_fire_ruling = {
  "stargrunt.under-fire",
  N_ ("Confidence under fire"),
  N_ ("A confidence test whose threat level comes from the unit’s motivation and the worst that has befallen it."),
  AC_RECORD (AcSgUnderFireFacts, under_fire_fields),
  AC_RECORD (AcSgNerve, ac_sg_nerve_fields),
  rule_under_fire,
  under_fire_verdict,
};

static const AcField in_position_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgInPositionFacts),
  AC_BOOL (AcSgInPositionFacts, in_cover, N_ ("In cover")),
  { NULL },
};

static void
rule_on_position (AcRuling *ruling, const void *data, void *result)
{
  const AcSgInPositionFacts *facts = data;

  ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
  ac_test_add_if (ruling, !facts->in_cover, N_ ("In the open"), 2);
  ((AcSgPassed *) result)->passed = ac_sg_test_roll (ruling, facts->quality) == 0;
}

static char *
position_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("In position"), N_ ("Finds no position"));
}

const AcRulingType ac_sg_in_position_ruling = {
  "stargrunt.in-position",
  N_ ("Going in position"),
  N_ ("A reaction test at threat level 0 in cover, or 2 in the open."),
  AC_RECORD (AcSgInPositionFacts, in_position_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_position,
  position_verdict,
};

static void
rule_on_suppression (AcRuling *ruling, const void *data, void *result)
{
  const AcSgUnitFacts *facts = data;

  ((AcSgPassed *) result)->passed = ac_sg_react (ruling, NULL, facts->quality, facts->leadership, 0);
}

static char *
suppression_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("One marker comes off"), N_ ("Stays suppressed"));
}

const AcRulingType ac_sg_clear_suppression_ruling = {
  "stargrunt.clear-suppression",
  N_ ("Clearing suppression"),
  N_ ("A roll above leadership takes off one marker."),
  AC_RECORD (AcSgUnitFacts, ac_sg_unit_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_suppression,
  suppression_verdict,
};

static const AcField ip_fact_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgIpReactionFacts),
  AC_BOOL (AcSgIpReactionFacts, seeks_cover, N_ ("Wants to take cover"),
           .help = N_ ("It takes the second test even if it passes the first")),
  { NULL },
};

static const AcChoice reaction_choices[] = {
  { "carries-on", N_ ("Carries on") },
  { "cover-before-fire", N_ ("Tries for cover before the fire") },
  { "cover-after-fire", N_ ("Tries for cover after the fire") },
  { NULL },
};

static const AcField ip_fields[] = { AC_CHOICE (AcSgIpReaction, reaction, N_ ("Reaction"), reaction_choices),
                                     { NULL } };

static void
rule_on_ip_reaction (AcRuling *ruling, const void *data, void *result)
{
  const AcSgIpReactionFacts *facts = data;
  AcSgIpReaction *ip = result;

  if (ac_sg_react (ruling, ac_term (N_ ("To ignore the fire")), facts->quality, facts->leadership, 1)
      && !facts->seeks_cover)
    ip->reaction = AC_SG_CARRIES_ON;
  else if (ac_sg_react (ruling, ac_term (N_ ("To get down in time")), facts->quality, facts->leadership, 2))
    ip->reaction = AC_SG_COVER_BEFORE_FIRE;
  else
    ip->reaction = AC_SG_COVER_AFTER_FIRE;
}

static char *
ip_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (reaction_choices, ((const AcSgIpReaction *) result)->reaction));
}

const AcRulingType ac_sg_ip_reaction_ruling = {
  "stargrunt.ip-reaction",
  N_ ("In-position reaction"),
  N_ ("Infantry under fire test at threat level 1 to carry on, and failing that at 2 to try for cover in time."),
  AC_RECORD (AcSgIpReactionFacts, ip_fact_fields),
  AC_RECORD (AcSgIpReaction, ip_fields),
  rule_on_ip_reaction,
  ip_verdict,
};
