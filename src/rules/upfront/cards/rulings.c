#include "rules/upfront/cards/rulings.h"

#define MOST_CPP 999
#define MOST_STEPS 1000000
#define PILLBOX_FACTOR 5

/* clang-format off */
#define NUMBER(key, text, low, high, first) \
  { sizeof (AcUfNumber), (const AcField[]){ \
      { key, text, .type = AC_FIELD_INT, .min = (low), .max = (high), .initial = (first) }, { NULL } } }
/* clang-format on */

static int
number_in (const void *record)
{
  return ((const AcUfNumber *) record)->number;
}

static void
give (void *result, int number)
{
  ((AcUfNumber *) result)->number = number;
}

static const AcField draw_facts[] = {
  AC_INT (AcUfDrawFacts, cards, N_ ("Cards left"), 1, AC_UF_MOST_CARDS, .initial = 162),
  AC_INT (AcUfDrawFacts, draws, N_ ("Cards to draw"), 1, AC_UF_LARGEST_HAND, .initial = 1),
  { NULL },
};
static const AcField place_item = { "place",     N_ ("Place"), .type = AC_FIELD_INT, .min = 1, .max = AC_UF_MOST_CARDS,
                                    .initial = 1 };
static const AcField draw_result[] = { AC_LIST (AcUfDraws, places, N_ ("Places in the pile"), &place_item), { NULL } };

static void
rule_on_draw (AcRuling *ruling, const void *data, void *result)
{
  const AcUfDrawFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Cards left"), "%d", facts->cards);
  for (int left = facts->cards; left > MAX (0, facts->cards - facts->draws); left--)
    *(int *) ac_array_grow (((AcUfDraws *) result)->places) = left > 1 ? ac_test_roll (ruling, 1, left) : 1;
}

static char *
draw_verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d card drawn", "%d cards drawn"),
                           (int) ac_length (((const AcUfDraws *) result)->places));
}

const AcRulingType ac_uf_draw_ruling = {
  "upfront.draw",
  N_ ("Drawing cards"),
  N_ ("Both sides draw from one deck. Each card is picked at random from those left in the pile, and the discards are "
      "shuffled back in when it runs out."),
  AC_RECORD (AcUfDrawFacts, draw_facts),
  AC_RECORD (AcUfDraws, draw_result),
  rule_on_draw,
  draw_verdict,
};

static const AcField fire_item = { "card", N_ ("Fire card"), .type = AC_FIELD_TEXT };
static const AcField purchase_facts[] = {
  AC_LIST (AcUfPurchaseFacts, cards, N_ ("Fire cards"), &fire_item, .help = N_ ("Such as 1/4, 5/12")),
  { NULL },
};
static const AcField purchase_result[] = {
  AC_INT (AcUfPurchase, cpp, N_ ("CPP"), 0, MOST_CPP),
  AC_INT (AcUfPurchase, delay, N_ ("Steps"), 0, AC_UF_MOST_FACTORS),
  { NULL },
};

static bool
read_fire (const char *text, AcUfFace *face)
{
  g_auto (GStrv) parts = g_strsplit (text ? text : "", "/", -1);
  gint64 value = 0, factors = 0;
  bool read = g_strv_length (parts) == 2
              && g_ascii_string_to_signed (g_strstrip (parts[0]), 10, 1, AC_UF_MOST_VALUE, &value, NULL)
              && g_ascii_string_to_signed (g_strstrip (parts[1]), 10, 1, AC_UF_MOST_FACTORS, &factors, NULL);

  *face = (AcUfFace){ AC_UF_FIRE, (int) value, (int) factors };
  return read;
}

static bool
check_purchase (const AcWorld *tables, const void *facts, GError **error)
{
  const GArray *cards = ((const AcUfPurchaseFacts *) facts)->cards;
  AcUfFace face;

  AC_EACH (char *, card, cards)
    if (!read_fire (*card, &face))
      return ac_refuse (error, _ ("“%s” is not a Fire value and Factors Required, such as 5/12."), *card ? *card : "");
  return ac_length (cards) <= MOST_CPP / AC_UF_MOST_VALUE || ac_refuse (error, _ ("No hand holds that many cards."));
}

void
ac_uf_purchase_add (AcUfPurchase *purchase, int value, int factors)
{
  purchase->cpp += value;
  purchase->delay = MAX (purchase->delay, factors);
}

static void
rule_on_purchase (AcRuling *ruling, const void *facts, void *result)
{
  AcUfPurchase sum = { 0 };
  AcUfFace face;

  ac_test_begin (ruling, NULL);
  AC_EACH (char *, card, ((const AcUfPurchaseFacts *) facts)->cards)
    if (read_fire (*card, &face))
      {
        ac_test_show (ruling, N_ ("Fire card"), "%d/%d", face.value, face.factors);
        ac_uf_purchase_add (&sum, face.value, face.factors);
      }
  *(AcUfPurchase *) result = sum;
}

static char *
steps_message (int steps)
{
  return ac_message_count (AC_PLURAL ("%d step", "%d steps"), steps);
}

static char *
purchase_verdict (const void *facts, const void *result)
{
  g_autofree char *steps = steps_message (((const AcUfPurchase *) result)->delay);

  return ac_message (N_ ("%d CPP after %s"), ((const AcUfPurchase *) result)->cpp, steps);
}

const AcRulingType ac_uf_purchase_ruling = {
  "upfront.purchase",
  N_ ("Purchase points"),
  N_ ("A Fire card’s first number is the CPP that it gives, and its second is the wait in 20-minute steps. Cards "
      "played together add their CPP, and take the longest wait."),
  AC_RECORD (AcUfPurchaseFacts, purchase_facts),
  AC_RECORD (AcUfPurchase, purchase_result),
  rule_on_purchase,
  purchase_verdict,
  .check = check_purchase,
};

static const AcChoice obstacle_choices[] = {
  { "marsh", N_ ("Marsh") },
  { "stream", N_ ("Stream") },
  { "wire", N_ ("Wire") },
  { NULL },
};
static const AcField delay_facts[] = { AC_CHOICE (AcUfDelayFacts, card, N_ ("Card"), obstacle_choices), { NULL } };

AcUfObstacle
ac_uf_obstacle (AcUfType card)
{
  return card == AC_UF_WIRE ? AC_UF_BY_WIRE : card == AC_UF_MARSH ? AC_UF_BY_MARSH : AC_UF_BY_STREAM;
}

int
ac_uf_delay_dice (AcUfObstacle obstacle)
{
  return obstacle == AC_UF_BY_WIRE ? 2 : 1;
}

static void
rule_on_delay (AcRuling *ruling, const void *facts, void *result)
{
  AcUfObstacle card = ((const AcUfDelayFacts *) facts)->card;

  ac_test_begin (ruling, ac_choice_term (obstacle_choices, card));
  give (result, ac_test_roll (ruling, ac_uf_delay_dice (card), 6));
}

static char *
delay_verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d step later", "%d steps later"), number_in (result));
}

const AcRulingType ac_uf_delay_ruling = {
  "upfront.delay",
  N_ ("Delay"),
  N_ ("Marsh and Stream hold an activity up by 1d6 steps, and Wire by 2d6."),
  AC_RECORD (AcUfDelayFacts, delay_facts),
  NUMBER ("steps", N_ ("Steps"), 0, 999, 0),
  rule_on_delay,
  delay_verdict,
};

static const AcField hasten_facts[] = {
  AC_INT (AcUfHastenFacts, elapsed, N_ ("Steps that have passed"), 0, MOST_STEPS, .initial = 1),
  AC_INT (AcUfHastenFacts, remaining, N_ ("Steps to go"), 0, MOST_STEPS, .initial = 4),
  AC_INT (AcUfHastenFacts, value, N_ ("Concealment"), -AC_UF_MOST_VALUE, AC_UF_MOST_VALUE, .initial = -1),
  { NULL },
};

int
ac_uf_hastened (AcUfHastenFacts facts)
{
  return MAX (facts.elapsed == 0 ? 1 : 0, facts.remaining - abs (facts.value));
}

static void
rule_on_hastening (AcRuling *ruling, const void *data, void *result)
{
  const AcUfHastenFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Steps to go"), "%d", facts->remaining);
  ac_test_show (ruling, N_ ("Concealment"), "%d", -abs (facts->value));
  if (facts->elapsed == 0)
    ac_test_note (ruling, N_ ("At least one step must pass"));
  give (result, ac_uf_hastened (*facts));
}

static char *
hasten_verdict (const void *facts, const void *result)
{
  return number_in (result) ? ac_message_count (AC_PLURAL ("%d step to go", "%d steps to go"), number_in (result))
                            : ac_message (N_ ("At once"));
}

const AcRulingType ac_uf_hasten_ruling = {
  "upfront.hasten",
  N_ ("Hastening"),
  N_ ("A Concealment card takes its value, in 20-minute steps, off the wait for one of the side’s own activities. At "
      "least one step must pass from the activity’s start."),
  AC_RECORD (AcUfHastenFacts, hasten_facts),
  NUMBER ("remaining", N_ ("Steps to go"), 0, MOST_STEPS, 0),
  rule_on_hastening,
  hasten_verdict,
};

#define FPP_RESULT NUMBER ("fpp", N_ ("FPP"), 0, 9999, 0)

static char *
fpp_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("%d FPP"), number_in (result));
}

static void
rule_on_pillbox (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("FPP a pip"), "%d", PILLBOX_FACTOR);
  give (result, PILLBOX_FACTOR * ac_test_roll (ruling, 2, 6));
}

static const AcField no_facts[] = { { NULL } };

const AcRulingType ac_uf_pillbox_ruling = {
  "upfront.pillbox",
  N_ ("Pillbox"),
  N_ ("A Pillbox card gives 2d6 times 5 fortification points (FPP). They may buy any kind of fortification, which is "
      "placed at once."),
  AC_RECORD (AcUfNumber, no_facts),
  FPP_RESULT,
  rule_on_pillbox,
  fpp_verdict,
};

static void
rule_on_works (AcRuling *ruling, const void *facts, void *result)
{
  int fpp = 0;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("CPP"), "%d", number_in (facts));
  for (int cpp = 0; cpp < number_in (facts); cpp++)
    fpp += ac_test_roll (ruling, 2, 6);
  give (result, fpp);
}

const AcRulingType ac_uf_works_ruling = {
  "upfront.fpp",
  N_ ("Fortification points"),
  N_ ("When fortifications that were bought with Fire cards fall due, roll 2d6 for each CPP spent on them. The total "
      "is the fortification points (FPP) that the side may place."),
  NUMBER ("cpp", N_ ("CPP"), 1, 99, 1),
  FPP_RESULT,
  rule_on_works,
  fpp_verdict,
};

#define VALUE_FACT NUMBER ("value", N_ ("The card’s value"), -AC_UF_MOST_VALUE, AC_UF_MOST_VALUE, -2)

static void
roll_the_value (AcRuling *ruling, const void *facts, void *result)
{
  int dice = abs (number_in (facts));

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Dice"), "%d", dice);
  give (result, dice ? ac_test_roll (ruling, dice, 6) : 0);
}

const AcRulingType ac_uf_foxholes_ruling = {
  "upfront.foxholes", N_ ("Digging in"), N_ ("A d6 of FPP for each point of Concealment, for “?” and foxholes only."),
  VALUE_FACT,         FPP_RESULT,        roll_the_value,
  fpp_verdict,
};

static char *
points_verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d planning point", "%d planning points"), number_in (result));
}

const AcRulingType ac_uf_points_ruling = {
  "upfront.points",
  N_ ("Planning points"),
  N_ ("Roll a d6 for each point of a terrain or Rally card, ignoring any minus sign. The total buys cards for the "
      "side’s Planning Hand."),
  VALUE_FACT,
  NUMBER ("points", N_ ("Planning points"), 0, 999, 0),
  roll_the_value,
  points_verdict,
};

static const AcChoice effect_choices[] = {
  { "kia", N_ ("KIA") },
  { "pin", N_ ("Pin") },
  { "no-effect", N_ ("No Effect") },
  { NULL },
};

typedef struct
{
  AcBand band;
  AcUfSniperEffect effect;
} EffectRow;

static const AcField effect_fields[] = { AC_BAND_FIELDS,
                                         AC_CHOICE (EffectRow, effect, N_ ("Effect"), effect_choices),
                                         { NULL } };
static const AcRecord effect_record = AC_RECORD (EffectRow, effect_fields);
static const AcField effect_table_fields[] = AC_TABLE_FIELDS (&effect_record);

const AcKind ac_uf_sniper_table = { "upfront.sniper-effects",
                                    AC_SEEN_BY_ALL,
                                    AC_RECORD (AcTable, effect_table_fields),
                                    ac_table_check_bands,
                                    .title = N_ ("Sniper Effects"),
                                    .advice = N_ ("A d6 is rolled on this table, which is a house rule. "
                                                  "To go by a real card, overrule the shot.") };

static const AcField shot_fields[] = {
  AC_INT (AcUfShot, target, N_ ("Which reinforcement"), 1, 9999, .initial = 1),
  AC_CHOICE (AcUfShot, effect, N_ ("Effect"), effect_choices),
  { NULL },
};

int
ac_uf_sniper_loss (AcUfSniperEffect effect)
{
  return effect == AC_UF_KIA ? 4 : effect == AC_UF_PIN ? 2 : 0;
}

static void
rule_on_shot (AcRuling *ruling, const void *facts, void *result)
{
  AcUfShot *shot = result;

  if (number_in (facts) > 1)
    {
      ac_test_begin (ruling, ac_term (N_ ("Which reinforcement")));
      shot->target = ac_test_roll (ruling, 1, number_in (facts));
    }
  ac_test_begin (ruling, ac_term (N_ ("Effect")));

  const EffectRow *row = ac_table_band (ruling->tables, &ac_uf_sniper_table, ac_test_roll (ruling, 1, 6));
  shot->effect = row->effect;
}

static char *
shot_verdict (const void *facts, const void *result)
{
  AcUfSniperEffect effect = ((const AcUfShot *) result)->effect;

  return effect == AC_UF_NO_EFFECT
             ? ac_message (N_ ("No Effect: depleted"))
             : ac_message (N_ ("%s: %d CPP lost"), ac_choice_term (effect_choices, effect), ac_uf_sniper_loss (effect));
}

const AcRulingType ac_uf_sniper_ruling = {
  "upfront.sniper",
  N_ ("Sniper on reinforcements"),
  N_ ("One of the enemy’s reinforcements on order is picked at random, and a d6 gives the effect. A KIA costs it 4 CPP "
      "and a Pin 2; with No Effect it arrives depleted."),
  NUMBER ("targets", N_ ("Reinforcements on their way"), 1, 9999, 1),
  AC_RECORD (AcUfShot, shot_fields),
  rule_on_shot,
  shot_verdict,
};
