#include "engine/odds.h"

#define MOST_PATHS 500000

/* A rule sees only the sum of each handful, so each sum is tried once and weighed by the ways of making it. */
typedef struct
{
  int count, faces, sum;
} Handful;

typedef struct
{
  AcCup cup;
  GArray *handfuls; /* The path being tried. */
  guint depth;
  double probability;
} Walk;

static double
chance_of_sum (int count, int faces, int sum)
{
  g_autofree double *ways = g_new0 (double, sum + 1);

  ways[0] = 1;
  for (int die = 0; die < count; die++)
    for (int total = sum; total >= 0; total--)
      {
        ways[total] = 0;
        for (int face = 1; face <= MIN (faces, total); face++)
          ways[total] += ways[total - face] / faces;
      }
  return ways[sum];
}

static void
throw_next (AcCup *cup, int count, int faces, int *values)
{
  Walk *walk = (Walk *) cup;

  if (walk->depth == walk->handfuls->len)
    g_array_append_vals (walk->handfuls, &(Handful){ count, faces, count }, 1);

  int sum = g_array_index (walk->handfuls, Handful, walk->depth++).sum;
  walk->probability *= chance_of_sum (count, faces, sum);
  for (int i = 0; i < count; i++)
    values[i] = (sum + i) / count;
}

/* Turns the path on like an odometer. False when every path has been tried. */
static bool
advance (GArray *handfuls)
{
  while (handfuls->len > 0)
    {
      Handful *last = &g_array_index (handfuls, Handful, handfuls->len - 1);
      if (++last->sum <= last->count * last->faces)
        return true;
      g_array_set_size (handfuls, handfuls->len - 1);
    }
  return false;
}

/* About how many paths there are, if the rest are as long as this one. */
static double
breadth (const GArray *handfuls)
{
  double paths = 1;

  AC_EACH (Handful, handful, handfuls)
    paths *= handful->count * (handful->faces - 1) + 1;
  return paths;
}

static void
clear_chance (gpointer chance)
{
  g_free (((AcChance *) chance)->text);
}

static void
tally (GArray *chances, char *text, double probability)
{
  AC_EACH_MUTABLE (AcChance, chance, chances)
    if (g_str_equal (chance->text, text))
      {
        chance->probability += probability;
        g_free (text);
        return;
      }
  *(AcChance *) ac_array_grow (chances) = (AcChance){ text, probability };
}

GArray *
ac_odds (const AcRulingType *type, const AcWorld *tables, const void *facts, const AcOverrule *overrule,
         AcOddsGrouping grouping, GError **error)
{
  if (!ac_ruling_check (type, tables, facts, error))
    return NULL;

  g_autoptr (GArray) handfuls = g_array_new (FALSE, FALSE, sizeof (Handful));
  GArray *chances = ac_array_new (sizeof (AcChance), clear_chance);
  do
    {
      Walk walk = { .cup.throw_all = throw_next, .handfuls = handfuls, .probability = 1 };
      ac_autoboxed AcCard *card = ac_boxed_new (&ac_card_record);
      ac_autoboxed void *result = ac_boxed_new (&type->result);

      type->rule (&(AcRuling){ tables, &walk.cup, overrule, card }, facts, result);
      if (breadth (handfuls) > MOST_PATHS)
        {
          g_array_unref (chances);
          g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                       _ ("This takes too many rolls for its odds to be worked out."));
          return NULL;
        }
      tally (chances,
             grouping == AC_ODDS_BY_RESULT ? ac_record_to_text (&type->result, result)
                                           : (type->bracket ? type->bracket : type->verdict) (facts, result),
             walk.probability);
    }
  while (advance (handfuls));
  return chances;
}

GArray *
ac_card_odds (const AcRulingType *type, const AcWorld *tables, const AcCard *card, GError **error)
{
  ac_autoboxed void *facts = ac_boxed_new (&type->facts);

  if (!ac_record_from_text (&type->facts, facts, card->facts, error))
    return NULL;
  return ac_odds (type, tables, facts, &card->overrule, AC_ODDS_BY_VERDICT, error);
}

GArray *
ac_card_dice_wanted (const AcRulingType *type, const AcWorld *tables, const AcCard *card, const GArray *given)
{
  ac_autoboxed void *facts = ac_boxed_new (&type->facts);
  ac_autoboxed void *result = ac_boxed_new (&type->result);
  ac_autoboxed AcCard *trial = ac_boxed_new (&ac_card_record);

  if (ac_record_from_text (&type->facts, facts, card->facts, NULL) && ac_ruling_check (type, tables, facts, NULL))
    type->rule (&(AcRuling){ tables, &(AcCup){ given, .stand_in_percent = 50 }, &card->overrule, trial }, facts,
                result);
  return ac_card_dice (trial);
}

char *
ac_probability_text (double probability)
{
  double percent = probability * 100;

  if (percent > 0 && percent < 0.05)
    return ac_with_decimal_mark (g_strdup_printf (_ ("under %.1f%%"), 0.1));
  if (percent > 99.95 && percent < 100 - 1e-9)
    return ac_with_decimal_mark (g_strdup_printf (_ ("over %.1f%%"), 99.9));
  return ac_with_decimal_mark (
      g_strdup_printf (_ ("%.*f%%"), percent < 2 || (percent > 98 && percent <= 99.95) ? 1 : 0, percent));
}
