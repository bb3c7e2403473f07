/* Fire at infantry: whether it tells, how many it hits, and what each hit does. */
#include "rules/stargrunt/rulings/fire.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

#define BEST_SCORE 48

static const AcField fire_fact_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgFireFacts, quality, N_ ("Firer’s quality")),
  AC_SG_DIE (AcSgFireFacts, firepower_die, N_ ("Firepower die"), 10),
  AC_SG_OPTIONAL_DIE (AcSgFireFacts, support_die, N_ ("Support weapon")),
  AC_SG_OPTIONAL_DIE (AcSgFireFacts, second_support_die, N_ ("Second support weapon")),
  AC_INT (AcSgFireFacts, firepower_roll, N_ ("Firepower already rolled"), 0, 12, .unlisted = true),
  AC_BOOL (AcSgFireFacts, heavy, N_ ("A heavy weapon"), .help = N_ ("Its fire control is its firepower die")),
  AC_SG_TARGETED_FIELDS (AcSgFireFacts),
  { NULL },
};

static const AcChoice effect_choices[] = {
  { "failure", N_ ("No effect") },
  { "minor", N_ ("Suppresses") },
  { "major", N_ ("Suppresses, and may hit") },
  { NULL },
};

static const AcField fire_fields[] = {
  AC_CHOICE (AcSgFire, success, N_ ("Effect"), effect_choices),
  AC_INT (AcSgFire, score, N_ ("Sum of the firer’s dice"), 0, BEST_SCORE),
  AC_SG_OPTIONAL_DIE (AcSgFire, range_die, N_ ("Range die")),
  { NULL },
};

static void
rule_on_fire (AcRuling *ruling, const void *data, void *result)
{
  const AcSgFireFacts *facts = data;
  AcSgFire *fire = result;
  int band_m = facts->heavy ? ac_sg_heavy_band_metres (1) : ac_sg_band_metres (facts->quality, false);
  int rolls[4];

  fire->range_die = ac_sg_work_out_range (ruling, AC_SG_TARGET_OF (facts), band_m);
  if (fire->range_die == 0)
    return;
  ac_test_begin (ruling, NULL);
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Quality"), ac_sg_quality_die (facts->quality));
  rolls[1] = ac_sg_roll_unless_rolled (ruling, N_ ("Firepower"), facts->firepower_die, facts->firepower_roll);
  rolls[2] = ac_sg_roll_shown (ruling, N_ ("Support weapon"), facts->support_die);
  rolls[3] = ac_sg_roll_shown (ruling, N_ ("Second support weapon"), facts->second_support_die);
  fire->success = ac_sg_oppose (ruling, N_ ("Range die"), fire->range_die, rolls, G_N_ELEMENTS (rolls));
  fire->score = rolls[0] + rolls[1] + rolls[2] + rolls[3];
}

static char *
fire_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (effect_choices, ((const AcSgFire *) result)->success));
}

const AcRulingType ac_sg_fire_ruling = {
  "stargrunt.infantry-fire",
  N_ ("Fire at infantry"),
  N_ ("Quality, firepower and support dice against the range die. One winner suppresses; two may hit as well."),
  AC_RECORD (AcSgFireFacts, fire_fact_fields),
  AC_RECORD (AcSgFire, fire_fields),
  rule_on_fire,
  fire_verdict,
};

static const AcField hits_fact_fields[] = {
  AC_INT (AcSgHitsFacts, score, N_ ("Sum of the firer’s dice"), 0, BEST_SCORE, .initial = 14),
  AC_SG_DIE (AcSgHitsFacts, range_die, N_ ("Range die"), 8),
  { NULL },
};

static const AcField hits_fields[] = { AC_INT (AcSgHits, hits, N_ ("Hits"), 0, AC_SG_MAX_FIGURES), { NULL } };

static void
rule_on_hits (AcRuling *ruling, const void *data, void *result)
{
  const AcSgHitsFacts *facts = data;
  int left_over = facts->score % facts->range_die;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Score over range die"), N_ ("%d ÷ %d"), facts->score, facts->range_die);
  ac_test_base (ruling, N_ ("Whole hits"), facts->score / facts->range_die);

  int hits = ac_test_total (ruling);
  if (left_over > 0)
    {
      ac_test_show (ruling, N_ ("One more on"), N_ ("%d or less"), left_over);
      hits += ac_test_roll (ruling, 1, facts->range_die) <= left_over;
    }
  ((AcSgHits *) result)->hits = CLAMP (hits, 0, AC_SG_MAX_FIGURES);
}

static char *
hits_verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d hit", "%d hits"), ((const AcSgHits *) result)->hits);
}

const AcRulingType ac_sg_hits_ruling = {
  "stargrunt.hits",
  N_ ("Number of hits"),
  N_ ("The firer’s dice, summed and divided by the size of the range die. What is left over may give one more."),
  AC_RECORD (AcSgHitsFacts, hits_fact_fields),
  AC_RECORD (AcSgHits, hits_fields),
  rule_on_hits,
  hits_verdict,
};

static const AcField wound_fact_fields[] = {
  AC_SG_DIE (AcSgWoundFacts, impact_die, N_ ("Impact die"), 10),
  AC_INT (AcSgWoundFacts, impact_times, N_ ("Times"), 1, AC_SG_MAX_TIMES, .initial = 1),
  AC_SG_DIE (AcSgWoundFacts, armour_die, N_ ("Armour die"), 6),
  AC_INT (AcSgWoundFacts, cover, N_ ("Shifts of cover"), 0, 4),
  AC_INT (AcSgWoundFacts, figures, N_ ("Figures it may fall on"), 1, AC_SG_MAX_FIGURES, .initial = 1),
  AC_SG_SUMMED_FIELD (AcSgWoundFacts),
  { NULL },
};

static const AcField wound_fields[] = {
  AC_CHOICE (AcSgWound, fate, N_ ("Fate"), ac_sg_fate_choices),
  AC_INT (AcSgWound, figure, N_ ("Figure"), 1, AC_SG_MAX_FIGURES, .initial = 1, .help = N_ ("The leader is the first")),
  { NULL },
};

static void
rule_on_wound (AcRuling *ruling, const void *data, void *result)
{
  const AcSgWoundFacts *facts = data;
  AcSgWound *wound = result;

  ac_test_begin (ruling, NULL);
  ac_test_add (ruling, N_ ("Cover, an open shift"), facts->cover);

  AcSgDice dice = ac_sg_shift_open ((AcSgDice){ facts->armour_die, facts->impact_die }, ac_test_total (ruling));
  int impact = ac_sg_roll_times (ruling, N_ ("Impact"), dice.opposing_die, facts->impact_times, facts->summed);
  int armour = ac_sg_roll_times (ruling, N_ ("Armour"), dice.die, 1, false);

  wound->fate = (impact > armour) + (impact > 2 * armour);
  if (wound->fate != AC_SG_UNHURT && facts->figures > 1)
    {
      ac_test_begin (ruling, NULL);
      wound->figure = ac_sg_roll_shown (ruling, N_ ("Which figure"), facts->figures);
    }
}

static char *
wound_bracket (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_sg_fate_choices, ((const AcSgWound *) result)->fate));
}

static char *
wound_verdict (const void *facts, const void *result)
{
  const AcSgWound *wound = result;
  const char *fate = ac_choice_term (ac_sg_fate_choices, wound->fate);

  if (wound->fate == AC_SG_UNHURT || ((const AcSgWoundFacts *) facts)->figures == 1)
    return g_strdup (fate);
  return wound->figure == 1 ? ac_message (N_ ("%s: the leader"), fate)
                            : ac_message (N_ ("%s: figure %d"), fate, wound->figure);
}

const AcRulingType ac_sg_wound_ruling = {
  "stargrunt.wound",
  N_ ("Hit on a figure"),
  N_ ("Impact that beats the armour die wounds, and more than double kills."),
  AC_RECORD (AcSgWoundFacts, wound_fact_fields),
  AC_RECORD (AcSgWound, wound_fields),
  rule_on_wound,
  wound_verdict,
  wound_bracket,
};
