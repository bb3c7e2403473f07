/* A sniper picks a figure, and shoots. */
#include "rules/stargrunt/rulings/snipers.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

static const AcField spot_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgSpotFacts, quality, N_ ("Sniper’s quality")),
  AC_BOOL (AcSgSpotFacts, by_spotter, N_ ("A spotter looks")),
  AC_CHOICE (AcSgSpotFacts, spotter_quality, N_ ("Spotter’s quality"), ac_sg_quality_choices, .initial = AC_SG_REGULAR,
             .only_if = "by_spotter=true"),
  AC_SG_DIE (AcSgSpotFacts, sensor_die, N_ ("Sensors"), 8),
  AC_SG_TARGETED_FIELDS (AcSgSpotFacts),
  { NULL },
};

static void
rule_on_spot (AcRuling *ruling, const void *data, void *result)
{
  const AcSgSpotFacts *facts = data;
  int die = ac_sg_work_out_range (ruling, AC_SG_TARGET_OF (facts), ac_sg_band_metres (facts->quality, true));
  int rolls[2];

  if (die == 0)
    return;
  ac_test_begin (ruling, NULL);
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Sensors"), facts->sensor_die);
  rolls[1] = ac_sg_roll_shown (ruling, facts->by_spotter ? N_ ("Spotter’s quality") : N_ ("Quality"),
                               ac_sg_quality_die (facts->by_spotter ? facts->spotter_quality : facts->quality));
  ((AcSgPassed *) result)->passed =
      ac_sg_oppose (ruling, N_ ("Range die"), die, rolls, G_N_ELEMENTS (rolls)) != AC_SG_FAILURE;
}

static char *
spot_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Picks a figure"), N_ ("Cannot pick a figure"));
}

const AcRulingType ac_sg_sniper_spot_ruling = {
  "stargrunt.sniper-spot",
  N_ ("Sniper’s spot"),
  N_ ("Sensors or quality must beat the range die for the sniper to choose a figure."),
  AC_RECORD (AcSgSpotFacts, spot_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_spot,
  spot_verdict,
};

static const AcField shot_fact_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgSniperShotFacts, quality, N_ ("Quality")),
  AC_SG_DIE (AcSgSniperShotFacts, firepower_die, N_ ("Firepower die"), 10),
  AC_BOOL (AcSgSniperShotFacts, spotted, N_ ("A figure has been picked")),
  AC_BOOL (AcSgSniperShotFacts, alone, N_ ("No spotter")),
  AC_SG_TARGETED_FIELDS (AcSgSniperShotFacts),
  { NULL },
};

static const AcChoice hit_choices[] = {
  { "miss", N_ ("Misses, but suppresses") },
  { "random", N_ ("Hits a figure at random") },
  { "chosen", N_ ("Hits the chosen figure") },
  { "no-shot", N_ ("Out of range") },
  { NULL },
};

static const AcField shot_fields[] = {
  AC_CHOICE (AcSgSniperShot, hit, N_ ("Shot"), hit_choices),
  AC_BOOL (AcSgSniperShot, revealed, N_ ("Gives the sniper away")),
  { NULL },
};

static void
rule_on_shot (AcRuling *ruling, const void *data, void *result)
{
  const AcSgSniperShotFacts *facts = data;
  AcSgSniperShot *shot = result;
  int die = ac_sg_work_out_range (ruling, AC_SG_TARGET_OF (facts), ac_sg_band_metres (facts->quality, true));
  int rolls[2];

  shot->hit = AC_SG_SNIPER_OUT_OF_RANGE;
  if (die == 0)
    return;
  ac_test_begin (ruling, NULL);
  ac_test_add_if (ruling, facts->alone, N_ ("Firepower shift with no spotter"), -1);

  int firepower_die = ac_sg_shift (facts->firepower_die, ac_test_total (ruling));
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Quality"), ac_sg_quality_die (facts->quality));
  rolls[1] = ac_sg_roll_shown (ruling, N_ ("Firepower"), firepower_die);

  AcSgSuccess success = ac_sg_oppose (ruling, N_ ("Range die"), die, rolls, G_N_ELEMENTS (rolls));
  shot->hit = success == AC_SG_FAILURE                           ? AC_SG_SNIPER_MISSES
              : success == AC_SG_MAJOR_SUCCESS && facts->spotted ? AC_SG_HITS_CHOSEN
                                                                 : AC_SG_HITS_AT_RANDOM;
  shot->revealed = rolls[0] == 1;
}

static char *
shot_bracket (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (hit_choices, ((const AcSgSniperShot *) result)->hit));
}

static char *
shot_verdict (const void *facts, const void *result)
{
  const AcSgSniperShot *shot = result;

  return shot->revealed ? ac_message (N_ ("%s; the sniper is seen"), ac_choice_term (hit_choices, shot->hit))
                        : shot_bracket (facts, result);
}

const AcRulingType ac_sg_sniper_shot_ruling = {
  "stargrunt.sniper-shot",
  N_ ("Sniper’s shot"),
  N_ ("Both dice over the range die hit a figure that was picked; any other winner hits one at random."),
  AC_RECORD (AcSgSniperShotFacts, shot_fact_fields),
  AC_RECORD (AcSgSniperShot, shot_fields),
  rule_on_shot,
  shot_verdict,
  shot_bracket,
};
