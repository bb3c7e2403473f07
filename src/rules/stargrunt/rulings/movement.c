/* Combat moves, stealth, and being seen. */
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

#define LIGHT_MOVE_DIE 8

static const AcField combat_move_fields[] = {
  AC_SG_DIE (AcSgMoveFacts, move_die, N_ ("Movement die"), 6),
  AC_SG_SUMMED_FIELD (AcSgMoveFacts),
  { NULL },
};

static const AcField stealth_fields[] = {
  AC_SG_DIE (AcSgMoveFacts, move_die, N_ ("Movement die"), 6),
  AC_CHOICE (AcSgMoveFacts, pace, N_ ("Pace"), ac_sg_pace_choices),
  AC_SG_SUMMED_FIELD (AcSgMoveFacts),
  { NULL },
};

static const AcField move_fields[] = {
  AC_INT (AcSgMove, inches, N_ ("Inches"), 0, 99),
  AC_INT (AcSgMove, hiding_shifts, N_ ("Shifts on the hider’s die"), 0, 2),
  { NULL },
};

static void
rule_on_combat_move (AcRuling *ruling, const void *data, void *result)
{
  const AcSgMoveFacts *facts = data;

  ((AcSgMove *) result)->inches = ac_sg_roll_times (ruling, N_ ("Movement"), facts->move_die, 2, facts->summed);
}

static char *
move_verdict (const void *facts, const void *result)
{
  const AcSgMove *move = result;
  g_autofree char *distance = ac_message_count (AC_PLURAL ("%d inch", "%d inches"), move->inches);

  return move->hiding_shifts ? ac_message (N_ ("%s, hiding at %+d"), distance, move->hiding_shifts)
                             : g_steal_pointer (&distance);
}

const AcRulingType ac_sg_combat_move_ruling = {
  "stargrunt.combat-move",
  N_ ("Combat move"),
  N_ ("The unit rolls its movement die and goes up to twice that many inches. With summed dice it rolls two and adds "
      "them."),
  AC_RECORD (AcSgMoveFacts, combat_move_fields),
  AC_RECORD (AcSgMove, move_fields),
  rule_on_combat_move,
  move_verdict,
};

static bool
check_stealth (const AcWorld *tables, const void *facts, GError **error)
{
  return ((const AcSgMoveFacts *) facts)->move_die > 4
         || ac_refuse (error, _ ("Troops who move 4 inches cannot move stealthily: there is no die below a D4."));
}

static void
rule_on_stealth (AcRuling *ruling, const void *data, void *result)
{
  const AcSgMoveFacts *facts = data;
  bool fast = facts->pace == AC_SG_FAST;

  *(AcSgMove *) result = (AcSgMove){ ac_sg_roll_times (ruling, ac_sg_pace_choices[facts->pace].label,
                                                       ac_sg_shift (facts->move_die, -1), fast ? 2 : 1, facts->summed),
                                     fast ? 1 : 2 };
}

const AcRulingType ac_sg_stealth_move_ruling = {
  "stargrunt.stealth-move",
  N_ ("Stealthy move"),
  N_ ("One die type lower: doubled and one shift harder to spot, or not doubled and two shifts harder."),
  AC_RECORD (AcSgMoveFacts, stealth_fields),
  AC_RECORD (AcSgMove, move_fields),
  rule_on_stealth,
  move_verdict,
  .check = check_stealth,
};

static const AcField mobility_fact_fields[] = {
  AC_SG_DIE (AcSgMobilityFacts, move_die, N_ ("Usual movement die"), 6),
  AC_BOOL (AcSgMobilityFacts, independent, N_ ("An independent team"), .initial = true,
           .help = N_ ("Not a marksman in a squad")),
  AC_BOOL (AcSgMobilityFacts, powered, N_ ("In power armour")),
  { NULL },
};

static const AcField mobility_fields[] = { AC_SG_DIE (AcSgMobility, move_die, N_ ("Movement die"), 6), { NULL } };

int
ac_sg_sniper_move_die (const AcSgMobilityFacts *facts)
{
  return facts->independent && !facts->powered ? MAX (facts->move_die, LIGHT_MOVE_DIE) : facts->move_die;
}

static void
rule_on_mobility (AcRuling *ruling, const void *data, void *result)
{
  const AcSgMobilityFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Usual movement die"), N_ ("D%d"), facts->move_die);
  ((AcSgMobility *) result)->move_die = ac_sg_sniper_move_die (facts);
}

static char *
mobility_verdict (const void *facts, const void *result)
{
  int die = ((const AcSgMobility *) result)->move_die;

  return ac_message (N_ ("%d inches, or D%d×2"), die, die);
}

const AcRulingType ac_sg_mobility_ruling = {
  "stargrunt.sniper-mobility",
  N_ ("Sniper mobility"),
  N_ ("An independent sniper team in unpowered armour moves as very light troops."),
  AC_RECORD (AcSgMobilityFacts, mobility_fact_fields),
  AC_RECORD (AcSgMobility, mobility_fields),
  rule_on_mobility,
  mobility_verdict,
};

static const AcField sniper_move_fact_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgSniperMoveFacts, quality, N_ ("Sniper’s quality")),
  AC_INT (AcSgSniperMoveFacts, cover, N_ ("Shifts of cover"), 0, 4),
  AC_SG_QUALITY_FIELD (AcSgSniperMoveFacts, observer_quality, N_ ("Observer’s quality")),
  AC_INT (AcSgSniperMoveFacts, range_m, N_ ("Range in metres"), 0, AC_SG_MAX_RANGE, .initial = 120,
          .help = N_ ("From the observer to where the move ends")),
  { NULL },
};

static const AcField sniper_move_fields[] = {
  AC_SG_DIE (AcSgSniperMove, sniper_die, N_ ("Sniper’s die"), 8),
  AC_SG_OPTIONAL_DIE (AcSgSniperMove, observer_die, N_ ("Observer’s die")),
  AC_BOOL (AcSgSniperMove, hidden, N_ ("Stays hidden")),
  { NULL },
};

int
ac_sg_observer_die (AcSgQuality quality, int range_m)
{
  int band = ac_sg_band (range_m, ac_sg_band_metres (quality, false));

  return band > AC_SG_BANDS ? 0 : ac_sg_range_die (AC_SG_BANDS + 1 - band, 0);
}

static void
rule_on_sniper_move (AcRuling *ruling, const void *data, void *result)
{
  const AcSgSniperMoveFacts *facts = data;
  int band_m = ac_sg_band_metres (facts->observer_quality, false);
  AcSgDice dice = { ac_sg_quality_die (facts->quality), ac_sg_observer_die (facts->observer_quality, facts->range_m) };

  ac_test_begin (ruling, NULL);
  ac_sg_show_range (ruling, facts->range_m, band_m);
  ac_test_show (ruling, N_ ("Band"), "%d", ac_sg_band (facts->range_m, band_m));
  if (dice.opposing_die == 0)
    {
      ac_test_note (ruling, N_ ("Nobody sees beyond five bands"));
      *(AcSgSniperMove *) result = (AcSgSniperMove){ dice.die, 0, true };
      return;
    }
  ac_test_add (ruling, N_ ("Cover, an open shift"), facts->cover);
  dice = ac_sg_shift_open (dice, ac_test_total (ruling));
  ac_test_begin (ruling, NULL);

  int sniper = ac_sg_roll_shown (ruling, N_ ("Sniper"), dice.die);
  int observer = ac_sg_roll_shown (ruling, N_ ("Observer"), dice.opposing_die);
  ac_test_note (ruling, sniper > observer ? N_ ("%d beats %d") : N_ ("%d does not beat %d"), sniper, observer);
  *(AcSgSniperMove *) result = (AcSgSniperMove){ dice.die, dice.opposing_die, sniper > observer };
}

static char *
sniper_move_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_term (((const AcSgSniperMove *) result)->hidden ? N_ ("Moves unseen") : N_ ("Is seen")));
}

const AcRulingType ac_sg_sniper_move_ruling = {
  "stargrunt.sniper-move",
  N_ ("Hidden sniper move"),
  N_ ("The sniper’s quality die, shifted for cover, must beat a die that grows as the observer gets closer."),
  AC_RECORD (AcSgSniperMoveFacts, sniper_move_fact_fields),
  AC_RECORD (AcSgSniperMove, sniper_move_fields),
  rule_on_sniper_move,
  sniper_move_verdict,
};

static const AcField detection_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgDetectionFacts, quality, N_ ("Observer’s quality")),
  AC_SG_DIE (AcSgDetectionFacts, sensor_die, N_ ("Sensors"), 6),
  AC_SG_TARGETED_FIELDS (AcSgDetectionFacts),
  AC_INT (AcSgDetectionFacts, hiding_shifts, N_ ("Shifts for stealth"), 0, 2),
  { NULL },
};

static void
rule_on_detection (AcRuling *ruling, const void *data, void *result)
{
  const AcSgDetectionFacts *facts = data;
  int rolls[2];

  ac_sg_range_begin (ruling, AC_SG_TARGET_OF (facts), ac_sg_band_metres (facts->quality, false));
  ac_test_add (ruling, N_ ("Moving stealthily"), facts->hiding_shifts);

  int die = ac_sg_shift (4, ac_test_total (ruling) - 1);
  ac_test_begin (ruling, NULL);
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Sensors"), facts->sensor_die);
  rolls[1] = ac_sg_roll_shown (ruling, N_ ("Quality"), ac_sg_quality_die (facts->quality));
  ((AcSgPassed *) result)->passed =
      ac_sg_oppose (ruling, N_ ("Hider’s die"), die, rolls, G_N_ELEMENTS (rolls)) != AC_SG_FAILURE;
}

static char *
detection_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Spotted"), N_ ("Not spotted"));
}

const AcRulingType ac_sg_detection_ruling = {
  "stargrunt.detection",
  N_ ("Spotting hidden troops"),
  N_ ("Sensors or quality must beat the hider’s die, which goes up with range, cover and stealth."),
  AC_RECORD (AcSgDetectionFacts, detection_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_detection,
  detection_verdict,
};
