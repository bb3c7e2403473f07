/* The die ladder, opposed rolls, range bands and cover. */
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

#define SMALLEST 4
#define LARGEST 12
#define HEAVY_BAND_INCHES 12

int
ac_sg_quality_die (AcSgQuality quality)
{
  return SMALLEST + 2 * (int) quality;
}

int
ac_sg_shift (int die, int shifts)
{
  return CLAMP (die + 2 * shifts, SMALLEST, LARGEST);
}

AcSgDice
ac_sg_shift_open (AcSgDice dice, int shifts)
{
  int die = ac_sg_shift (dice.die, shifts);
  int excess = shifts - (die - dice.die) / 2;

  return (AcSgDice){ die, ac_sg_shift (dice.opposing_die, -excess) };
}

int
ac_sg_firepower_die (int firepower)
{
  return CLAMP (firepower + firepower % 2, SMALLEST, LARGEST);
}

int
ac_sg_band_metres (AcSgQuality quality, bool sniper)
{
  return ac_sg_quality_die (quality) * AC_SG_METRES_AN_INCH * (sniper ? 2 : 1);
}

int
ac_sg_heavy_band_metres (int target_size)
{
  return HEAVY_BAND_INCHES * AC_SG_METRES_AN_INCH * target_size;
}

int
ac_sg_band (int range_m, int band_m)
{
  return MAX (1, (range_m + band_m - 1) / band_m);
}

int
ac_sg_range_die (int band, int shifts)
{
  int die = SMALLEST + 2 * (band - 1 + shifts);

  return die > LARGEST ? 0 : MAX (die, SMALLEST);
}

int
ac_sg_cover_shifts (AcSgCover cover, AcSgWorks works, bool from_above)
{
  if (works == AC_SG_NO_WORKS)
    return (int) cover;
  return from_above ? works == AC_SG_ROOFED_WORKS : 2;
}

static const AcField shift_fields[] = {
  AC_SG_DIE (AcSgShiftFacts, die, N_ ("Die"), 8),
  AC_INT (AcSgShiftFacts, shifts, N_ ("Shifts"), -9, 9, .initial = 1),
  AC_BOOL (AcSgShiftFacts, open, N_ ("Open shift")),
  AC_SG_DIE (AcSgShiftFacts, opposing_die, N_ ("Opponent’s die"), 8),
  { NULL },
};

static const AcField dice_fields[] = {
  AC_SG_DIE (AcSgDice, die, N_ ("Die"), 8),
  AC_SG_DIE (AcSgDice, opposing_die, N_ ("Opponent’s die"), 8),
  { NULL },
};

static void
rule_on_shift (AcRuling *ruling, const void *data, void *result)
{
  const AcSgShiftFacts *facts = data;
  AcSgDice *dice = result;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Die"), N_ ("D%d"), facts->die);
  ac_test_add (ruling, facts->open ? N_ ("Open shifts") : N_ ("Closed shifts"), facts->shifts);
  *dice = ac_sg_shift_open ((AcSgDice){ facts->die, facts->opposing_die }, ac_test_total (ruling));
  if (!facts->open)
    dice->opposing_die = facts->opposing_die;
}

static char *
shift_verdict (const void *facts, const void *result)
{
  const AcSgDice *dice = result;

  return ac_message (N_ ("D%d against D%d"), dice->die, dice->opposing_die);
}

const AcRulingType ac_sg_shift_ruling = {
  "stargrunt.shift",
  N_ ("Die shift"),
  N_ ("A closed shift stops at D4 or D12. An open one moves the opponent’s die the other way by what is left."),
  AC_RECORD (AcSgShiftFacts, shift_fields),
  AC_RECORD (AcSgDice, dice_fields),
  rule_on_shift,
  shift_verdict,
};

static const AcField opposed_fields[] = {
  AC_SG_DIE (AcSgOpposedFacts, die, N_ ("Die"), 8),
  AC_SG_OPTIONAL_DIE (AcSgOpposedFacts, second_die, N_ ("Second die")),
  AC_SG_OPTIONAL_DIE (AcSgOpposedFacts, third_die, N_ ("Third die")),
  AC_SG_DIE (AcSgOpposedFacts, opposing_die, N_ ("Opponent’s die"), 8),
  { NULL },
};

static void
rule_on_opposed (AcRuling *ruling, const void *data, void *result)
{
  const AcSgOpposedFacts *facts = data;
  int rolls[3];

  ac_test_begin (ruling, NULL);
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Die"), facts->die);
  rolls[1] = ac_sg_roll_shown (ruling, N_ ("Second die"), facts->second_die);
  rolls[2] = ac_sg_roll_shown (ruling, N_ ("Third die"), facts->third_die);
  ((AcSgOpposed *) result)->success =
      ac_sg_oppose (ruling, N_ ("Opponent’s die"), facts->opposing_die, rolls, G_N_ELEMENTS (rolls));
}

static char *
opposed_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_sg_success_choices, ((const AcSgOpposed *) result)->success));
}

const AcRulingType ac_sg_opposed_ruling = {
  "stargrunt.opposed",
  N_ ("Opposed roll"),
  N_ ("One die above the opponent’s is a minor success, and two are a major. A tie fails."),
  AC_RECORD (AcSgOpposedFacts, opposed_fields),
  AC_RECORD (AcSgOpposed, ac_sg_opposed_fields),
  rule_on_opposed,
  opposed_verdict,
};

static const AcField range_fact_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgRangeFacts, quality, N_ ("Firer’s quality")),
  AC_BOOL (AcSgRangeFacts, sniper, N_ ("A sniper")),
  AC_SG_TARGETED_FIELDS (AcSgRangeFacts),
  { NULL },
};

static const AcField range_fields[] = {
  AC_INT (AcSgRange, band, N_ ("Band"), 1, AC_SG_MAX_RANGE, .initial = 1),
  AC_SG_OPTIONAL_DIE (AcSgRange, die, N_ ("Range die")),
  { NULL },
};

static void
rule_on_range (AcRuling *ruling, const void *data, void *result)
{
  const AcSgRangeFacts *facts = data;
  int band_m = ac_sg_band_metres (facts->quality, facts->sniper);

  *(AcSgRange *) result = (AcSgRange){ ac_sg_band (facts->range_m, band_m),
                                       ac_sg_work_out_range (ruling, AC_SG_TARGET_OF (facts), band_m) };
}

static char *
range_verdict (const void *facts, const void *result)
{
  const AcSgRange *range = result;

  return range->die ? ac_message (N_ ("Band %d: the target rolls a D%d"), range->band, range->die)
                    : ac_message (N_ ("Band %d: no shot"), range->band);
}

const AcRulingType ac_sg_range_ruling = {
  "stargrunt.range",
  N_ ("Range die"),
  N_ ("A D4 in the first band, and one type more for each further band and each shift of cover."),
  AC_RECORD (AcSgRangeFacts, range_fact_fields),
  AC_RECORD (AcSgRange, range_fields),
  rule_on_range,
  range_verdict,
};

static const AcField cover_fields[] = { AC_SG_COVER_FIELDS (AcSgCoverFacts), { NULL } };
static const AcField shifts_fields[] = { AC_INT (AcSgShifts, shifts, N_ ("Shifts"), 0, 9), { NULL } };

static void
rule_on_cover (AcRuling *ruling, const void *data, void *result)
{
  const AcSgCoverFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_sg_add_cover (ruling, facts->cover, facts->works, facts->from_above);

  int shifts = ac_test_total (ruling);
  ((AcSgShifts *) result)->shifts = CLAMP (shifts, 0, 9);
}

static char *
cover_verdict (const void *facts, const void *result)
{
  return ac_message_count (
      AC_PLURAL ("%d shift on the range and armour dice", "%d shifts on the range and armour dice"),
      ((const AcSgShifts *) result)->shifts);
}

const AcRulingType ac_sg_cover_ruling = {
  "stargrunt.cover",
  N_ ("Cover"),
  N_ ("A fighting position gives two shifts in place of other cover; from above, one with a roof and none without."),
  AC_RECORD (AcSgCoverFacts, cover_fields),
  AC_RECORD (AcSgShifts, shifts_fields),
  rule_on_cover,
  cover_verdict,
};
