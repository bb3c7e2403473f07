#include "rules/gurps/wound.h"

#define POINTS_BETWEEN_DEATH_ROLLS 5
#define CERTAIN_DEATH_TIMES_HT 5

typedef enum
{
  NO_KNOCKOUT,
  KNOCKOUT_ROLL,
  KNOCKOUT_OVER_HALF
} Knockout;

typedef struct
{
  AcBand band;
  AcHitLocation location;
  int resistance, multiplier;
  int cripple_divisor; /* More than HT over this cripples it; 0 if it is not a limb. */
  Knockout knockout;
} Row;

static const AcChoice hit_location_choices[] = {
  { "brain", N_ ("Brain") },
  { "head", N_ ("Head") },
  { "far-arm", N_ ("Far arm") },
  { "hand", N_ ("Hand") },
  { "near-arm", N_ ("Near arm") },
  { "torso", N_ ("Torso") },
  { "far-leg", N_ ("Far leg") },
  { "near-leg", N_ ("Near leg") },
  { "foot", N_ ("Foot") },
  { "vitals", N_ ("Vitals") },
  { NULL },
};

static const AcChoice knockout_choices[] = {
  { "none", N_ ("No") },
  { "roll", N_ ("Unless an HT roll is made") },
  { "over-half", N_ ("By a loss over half of HT") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_CHOICE (Row, location, N_ ("Location"), hit_location_choices),
  AC_INT (Row, resistance, N_ ("Damage resistance"), 0, 99),
  AC_INT (Row, multiplier, N_ ("Multiplier"), 1, 10, .initial = 1),
  AC_INT (Row, cripple_divisor, N_ ("Crippled over HT divided by"), 0, 10),
  AC_CHOICE (Row, knockout, N_ ("Knocks out"), knockout_choices),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_hit_location_table = { "gurps.hit-locations",
                                       AC_SEEN_BY_ALL,
                                       AC_RECORD (AcTable, table_fields),
                                       ac_table_check_bands,
                                       .title = N_ ("Hit Locations"),
                                       .advice = N_ ("From and To are the total of 3D6.") };

static const AcField fact_fields[] = {
  AC_INT (AcWoundFacts, ht, N_ ("HT"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_INT (AcWoundFacts, injury, N_ ("Hit points lost already"), 0, AC_MAX_INJURY),
  AC_INT (AcWoundFacts, dice, N_ ("Dice of damage"), 1, 10, .initial = 2,
          .help = N_ ("2 for a wounded leader, 4 for an eliminated one")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcWound, location, N_ ("Location"), hit_location_choices),
  AC_INT (AcWound, loss, N_ ("Hit points lost"), 0, 999),
  AC_BOOL (AcWound, crippled, N_ ("Crippled")),
  AC_BOOL (AcWound, unconscious, N_ ("Unconscious")),
  AC_INT (AcWound, death_rolls, N_ ("Rolls against death"), 0, 40),
  AC_BOOL (AcWound, dead, N_ ("Killed outright")),
  { NULL },
};

/* How many of the marks at −HT, and every 5 beyond, an injury has reached. */
static int
marks_reached (int ht, int injury)
{
  return injury < 2 * ht ? 0 : 1 + (injury - 2 * ht) / POINTS_BETWEEN_DEATH_ROLLS;
}

static void
roll_damage (AcRuling *ruling, const AcWoundFacts *facts, const Row *row, AcWound *wound)
{
  ac_test_begin (ruling, ac_term (N_ ("Damage")));
  ac_test_add (ruling, N_ ("Skull"), -row->resistance);

  int modifier = ac_test_total (ruling);
  int rolled = ac_test_roll (ruling, facts->dice, 6) + modifier;
  int damage = MAX (0, rolled);

  wound->crippled = damage * row->cripple_divisor > facts->ht;
  wound->loss = wound->crippled ? facts->ht / row->cripple_divisor : damage * row->multiplier;

  int left = facts->ht - facts->injury - wound->loss;
  if (wound->crippled)
    ac_test_note (ruling, N_ ("%d cripples it, and only %d count: hit points fall to %d"), damage, wound->loss, left);
  else if (row->multiplier > 1)
    ac_test_note (ruling, N_ ("%d × %d = %d: hit points fall to %d"), damage, row->multiplier, wound->loss, left);
  else
    ac_test_note (ruling, N_ ("%d: hit points fall to %d"), damage, left);
}

static bool
fails_ht (AcRuling *ruling, const char *heading, int ht)
{
  ac_test_begin (ruling, ac_term (heading));
  ac_test_base (ruling, N_ ("HT"), ht);
  return !ac_gurps_roll (ruling).success;
}

static void
rule_on_wound (AcRuling *ruling, const void *data, void *result)
{
  const AcWoundFacts *facts = data;
  AcWound *wound = result;

  ac_test_begin (ruling, ac_term (N_ ("Location")));
  const Row *row = ac_table_band (ruling->tables, &ac_hit_location_table, ac_test_roll (ruling, 3, 6));
  wound->location = row->location;
  ac_test_note (ruling, "%s", ac_choice_term (hit_location_choices, row->location));
  roll_damage (ruling, facts, row, wound);

  int injury = facts->injury + wound->loss;
  wound->dead = facts->ht - injury <= -CERTAIN_DEATH_TIMES_HT * facts->ht;
  if (wound->dead)
    return;
  wound->death_rolls = marks_reached (facts->ht, injury) - marks_reached (facts->ht, facts->injury);
  wound->unconscious = (row->knockout == KNOCKOUT_OVER_HALF && 2 * wound->loss > facts->ht)
                       || (row->knockout == KNOCKOUT_ROLL && fails_ht (ruling, N_ ("Against knockout"), facts->ht))
                       || (injury >= facts->ht && fails_ht (ruling, N_ ("To stay conscious"), facts->ht));
}

char *
ac_wound_text (const AcWound *wound)
{
  const char *location = ac_choice_term (hit_location_choices, wound->location);
  g_autofree char *loss = ac_message_count (AC_PLURAL ("%d hit point lost", "%d hit points lost"), wound->loss);

  if (wound->dead)
    return ac_message (N_ ("%s: killed outright"), location);
  if (wound->crippled)
    return wound->unconscious ? ac_message (N_ ("%s: %s, crippled, unconscious"), location, loss)
                              : ac_message (N_ ("%s: %s, crippled"), location, loss);
  return wound->unconscious ? ac_message (N_ ("%s: %s, unconscious"), location, loss)
                            : ac_message (N_ ("%s: %s"), location, loss);
}

static char *
verdict (const void *facts, const void *result)
{
  const AcWound *wound = result;
  g_autofree char *text = ac_wound_text (wound);
  g_autofree char *rolls =
      ac_message_count (AC_PLURAL ("%d roll against death", "%d rolls against death"), wound->death_rolls);

  return wound->death_rolls > 0 && !wound->dead ? ac_message ("%s; %s", text, rolls) : g_steal_pointer (&text);
}

static char *
bracket (const void *data, const void *result)
{
  const AcWoundFacts *facts = data;
  const AcWound *wound = result;

  return g_strdup (ac_term (wound->dead                                ? N_ ("Killed outright")
                            : wound->death_rolls > 0                   ? N_ ("Must roll against death")
                            : wound->crippled                          ? N_ ("A limb is crippled")
                            : facts->injury + wound->loss >= facts->ht ? N_ ("No hit points left")
                                                                       : N_ ("Hit points left")));
}

const AcRulingType ac_wound_ruling = {
  "gurps.wound",
  N_ ("Wound"),
  N_ ("3d6 say where the bullet strikes, and then the damage is rolled. The brain and the vitals multiply it. A limb "
      "takes only so much, and is then crippled."),
  AC_RECORD (AcWoundFacts, fact_fields),
  AC_RECORD (AcWound, result_fields),
  rule_on_wound,
  verdict,
  bracket,
};
