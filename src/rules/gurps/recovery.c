#include "rules/gurps/recovery.h"

static const AcField death_fact_fields[] = {
  AC_INT (AcDeathRollFacts, ht, N_ ("HT"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  { NULL },
};

static const AcField death_result_fields[] = {
  AC_BOOL (AcDeathRoll, lives, N_ ("He lives")),
  { NULL },
};

static void
rule_on_death (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("HT"), ((const AcDeathRollFacts *) facts)->ht);
  ((AcDeathRoll *) result)->lives = ac_gurps_roll (ruling).success;
}

static char *
death_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_term (((const AcDeathRoll *) result)->lives ? N_ ("He lives") : N_ ("He dies")));
}

const AcRulingType ac_death_roll_ruling = {
  "gurps.death-roll",
  N_ ("Roll against death"),
  N_ ("An HT roll when hit points reach minus HT, and another for every 5 beyond."),
  AC_RECORD (AcDeathRollFacts, death_fact_fields),
  AC_RECORD (AcDeathRoll, death_result_fields),
  rule_on_death,
  death_verdict,
};

static const AcField healing_fields[] = {
  AC_INT (AcHealing, restored, N_ ("Hit points restored"), 0, AC_MAX_INJURY),
  { NULL },
};

static char *
healing_verdict (const void *facts, const void *result)
{
  int restored = ((const AcHealing *) result)->restored;

  return restored ? ac_message_count (AC_PLURAL ("%d hit point restored", "%d hit points restored"), restored)
                  : g_strdup (ac_term (N_ ("No better")));
}

static const AcField first_aid_fields[] = {
  AC_INT (AcFirstAidFacts, loss, N_ ("Hit points lost to the wound"), 1, AC_MAX_INJURY, AC_REQUIRED, .initial = 5),
  { NULL },
};

static void
rule_on_first_aid (AcRuling *ruling, const void *facts, void *result)
{
  int loss = ((const AcFirstAidFacts *) facts)->loss;

  ac_test_begin (ruling, NULL);
  ac_test_add (ruling, N_ ("Medicine of the period (TL6)"), -1);
  ac_test_show (ruling, N_ ("At least 1, and at most"), "%d", loss);

  int modifier = ac_test_total (ruling);
  int rolled = ac_test_roll (ruling, 1, 6) + modifier;
  ((AcHealing *) result)->restored = CLAMP (rolled, 1, loss);
}

const AcRulingType ac_first_aid_ruling = {
  "gurps.first-aid",
  N_ ("First aid"),
  N_ ("Dressing a fresh wound restores one die less one."),
  AC_RECORD (AcFirstAidFacts, first_aid_fields),
  AC_RECORD (AcHealing, healing_fields),
  rule_on_first_aid,
  healing_verdict,
};

static const AcField rest_fields[] = {
  AC_INT (AcRestFacts, ht, N_ ("HT"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_INT (AcRestFacts, injury, N_ ("Hit points lost"), 1, AC_MAX_INJURY, AC_REQUIRED, .initial = 5),
  AC_INT (AcRestFacts, days, N_ ("Days"), 1, AC_MAX_DAYS_OF_REST, .initial = 1),
  AC_INT (AcRestFacts, care, N_ ("Hospital care (house rule)"), -20, 20),
  { NULL },
};

/* All the days share one test, so that a long rest is still a short card. */
static void
rule_on_rest (AcRuling *ruling, const void *data, void *result)
{
  const AcRestFacts *facts = data;
  AcHealing *healing = result;
  int days = 0;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("HT"), facts->ht);
  ac_test_add (ruling, N_ ("Hospital care (house rule)"), facts->care);

  int ht = ac_test_total (ruling);
  for (; days < facts->days && healing->restored < facts->injury; days++)
    healing->restored += ac_gurps_judge (ht, ac_test_roll (ruling, 3, 6)).success;
  ac_test_note (ruling, N_ ("Three dice a day against %d: %d of %d made"), ht, healing->restored, days);
}

const AcRulingType ac_rest_ruling = {
  "gurps.rest",
  N_ ("Rest"),
  N_ ("Each day of rest restores a hit point, on an HT roll."),
  AC_RECORD (AcRestFacts, rest_fields),
  AC_RECORD (AcHealing, healing_fields),
  rule_on_rest,
  healing_verdict,
};

static const AcKind *const tables[] = { &ac_hit_location_table, NULL };
static const AcRulingType *const rulings[] = {
  &ac_wound_ruling, &ac_death_roll_ruling, &ac_first_aid_ruling, &ac_rest_ruling, NULL,
};

const AcModule ac_injury_module = { N_ ("GURPS injuries"), .tables = tables, .rulings = rulings };
