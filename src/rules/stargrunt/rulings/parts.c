#include "rules/stargrunt/rulings/parts.h"

#include "rules/stargrunt/rulings/ladder.h"

const AcField ac_sg_passed_fields[] = { AC_BOOL (AcSgPassed, passed, N_ ("Succeeds")), { NULL } };

const AcField ac_sg_nerve_fields[] = {
  AC_SG_CONFIDENCE_FIELD (AcSgNerve),
  AC_INT (AcSgNerve, levels_lost, N_ ("Levels failed by"), 0, 2),
  { NULL },
};

const AcField ac_sg_opposed_fields[] = {
  AC_CHOICE (AcSgOpposed, success, N_ ("Outcome"), ac_sg_success_choices),
  { NULL },
};

const AcField ac_sg_unit_fields[] = { AC_SG_TESTED_FIELDS (AcSgUnitFacts), { NULL } };

void
ac_sg_test_begin (AcRuling *ruling, const char *heading, AcSgQuality quality, int leadership)
{
  ac_test_begin (ruling, heading);
  ac_test_show (ruling, ac_sg_quality_choices[quality].label, N_ ("D%d"), ac_sg_quality_die (quality));
  ac_test_base (ruling, N_ ("Leadership"), leadership);
}

int
ac_sg_test_roll (AcRuling *ruling, AcSgQuality quality)
{
  int target = ac_test_total (ruling);
  int roll = ac_test_roll (ruling, 1, ac_sg_quality_die (quality));

  ac_test_note (ruling, roll > target ? N_ ("%d beats %d") : N_ ("%d does not beat %d"), roll, target);
  return (roll <= target) + (2 * roll <= target);
}

bool
ac_sg_react (AcRuling *ruling, const char *heading, AcSgQuality quality, int leadership, int threat)
{
  ac_sg_test_begin (ruling, heading, quality, leadership);
  ac_test_add (ruling, N_ ("Threat level"), threat);
  return ac_sg_test_roll (ruling, quality) == 0;
}

AcSgNerve
ac_sg_lose_nerve (AcSgConfidence confidence, int levels, bool lone)
{
  return (AcSgNerve){ lone ? confidence : MIN (confidence + levels, AC_SG_ROUTED), levels };
}

char *
ac_sg_nerve_verdict (const AcSgNerve *nerve, bool lone)
{
  static const char *const alone[] = { N_ ("Holds"), N_ ("Suppressed"), N_ ("Panics") };

  if (lone)
    return g_strdup (ac_term (alone[nerve->levels_lost]));
  return ac_message (nerve->levels_lost ? N_ ("Falls to %s") : N_ ("Holds: %s"),
                     ac_choice_term (ac_sg_confidence_choices, nerve->confidence));
}

char *
ac_sg_either (const void *passed, const char *if_passed, const char *if_failed)
{
  return g_strdup (ac_term (((const AcSgPassed *) passed)->passed ? if_passed : if_failed));
}

int
ac_sg_roll_shown (AcRuling *ruling, const char *label, int die)
{
  if (die == 0)
    return 0;
  ac_test_show (ruling, label, N_ ("D%d"), die);
  return ac_test_roll (ruling, 1, die);
}

int
ac_sg_roll_unless_rolled (AcRuling *ruling, const char *label, int die, int rolled)
{
  if (rolled == 0)
    return ac_sg_roll_shown (ruling, label, die);
  ac_test_show (ruling, label, N_ ("%d, on a D%d"), rolled, die);
  return rolled;
}

int
ac_sg_roll_times (AcRuling *ruling, const char *label, int die, int times, bool summed)
{
  ac_test_begin (ruling, NULL);
  if (times == 1)
    return ac_sg_roll_shown (ruling, label, die);
  if (summed)
    ac_test_show (ruling, label, N_ ("%dD%d"), times, die);
  else
    ac_test_show (ruling, label, N_ ("D%d×%d"), die, times);

  int score = summed ? ac_test_roll (ruling, times, die) : times * ac_test_roll (ruling, 1, die);
  ac_test_note (ruling, N_ ("Makes %d"), score);
  return score;
}

void
ac_sg_add_cover (AcRuling *ruling, AcSgCover cover, AcSgWorks works, bool from_above)
{
  const char *dug_in = from_above ? N_ ("Overhead cover") : N_ ("Fighting position");

  ac_test_add (ruling, works == AC_SG_NO_WORKS ? ac_sg_cover_choices[cover].label : dug_in,
               ac_sg_cover_shifts (cover, works, from_above));
}

char *
ac_sg_inches_message (int metres)
{
  int whole = metres / AC_SG_METRES_AN_INCH;
  int tenths = metres % AC_SG_METRES_AN_INCH;

  /* Translators: inches and tenths of an inch. Use your decimal sign. */
  return tenths ? ac_message (N_ ("%d.%d″"), whole, tenths) : ac_message (N_ ("%d″"), whole);
}

void
ac_sg_show_range (AcRuling *ruling, int range_m, int band_m)
{
  g_autofree char *inches = ac_sg_inches_message (range_m);

  ac_test_show (ruling, N_ ("Range"), N_ ("%s, in bands of %d″"), inches, band_m / AC_SG_METRES_AN_INCH);
}

void
ac_sg_range_begin (AcRuling *ruling, AcSgTarget target, int band_m)
{
  ac_test_begin (ruling, NULL);
  ac_sg_show_range (ruling, target.range_m, band_m);
  ac_test_base (ruling, N_ ("Band"), ac_sg_band (target.range_m, band_m));
  ac_sg_add_cover (ruling, target.cover, target.works, target.from_above);
  ac_test_add_if (ruling, target.in_position, N_ ("In position"), 1);
}

int
ac_sg_work_out_range (AcRuling *ruling, AcSgTarget target, int band_m)
{
  ac_sg_range_begin (ruling, target, band_m);

  int die = ac_sg_range_die (ac_test_total (ruling), 0);
  if (die == 0)
    ac_test_note (ruling, N_ ("The range die is past a D12"));
  return die;
}

AcSgSuccess
ac_sg_oppose (AcRuling *ruling, const char *label, int die, const int *rolls, gsize count)
{
  int winners = 0;

  ac_test_begin (ruling, NULL);

  int opposing = ac_sg_roll_shown (ruling, label, die);
  for (gsize i = 0; i < count; i++)
    winners += rolls[i] > opposing;
  if (winners == 0)
    ac_test_note (ruling, N_ ("No die beats it"));
  else
    ac_test_take_note (ruling, ac_message_count (AC_PLURAL ("%d die beats it", "%d dice beat it"), winners));
  return MIN (winners, AC_SG_MAJOR_SUCCESS);
}
