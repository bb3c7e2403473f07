#include "rules/asl/field/range-ruling.h"

#include "base/ground.h"
#include "base/list-text.h"

#define LEAST_PERCENT 10

typedef enum
{
  MIST,
  FOG,
  SNOW,
  NIGHT,
  TOWN,
  WOODS,
  HILL,
  OPEN,
  HURRYING,
  DRIVING,
  STEALTH,
  N_FACTORS
} Factor;

typedef struct
{
  Factor factor;
  int percent;
} Row;

#define GROUNDS                                                                                                        \
  { "town", N_ ("Town") }, { "woods", N_ ("Woods") }, { "hill", N_ ("High ground") }, { "open", N_ ("Open ground") }

static const AcChoice factor_choices[] = {
  { "mist", N_ ("Mist") },
  { "fog", N_ ("Fog") },
  { "snow", N_ ("Snow") },
  { "night", N_ ("Night") },
  GROUNDS,
  { "hurrying", N_ ("Full speed") },
  { "driving", N_ ("Vehicles") },
  { "stealth", N_ ("Stealth") },
  { NULL },
};

static const AcChoice cover_choices[] = { { "ordinary", N_ ("Ordinary") }, GROUNDS, { NULL } };

static const AcField row_fields[] = {
  AC_CHOICE (Row, factor, N_ ("Circumstance"), factor_choices),
  AC_INT (Row, percent, N_ ("Per cent more or less"), -100, 500),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_range_table = { "asl.contact-ranges", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                ac_table_check_choices, .title = N_ ("Contact Range Modifiers") };

static const AcField fact_fields[] = {
  AC_INT (AcRangeFacts, metres, N_ ("Usual range in metres"), 1, 100000, .initial = 3000),
  AC_CHOICE (AcRangeFacts, weather, N_ ("Weather"), ac_weather_choices),
  AC_BOOL (AcRangeFacts, night, N_ ("Night")),
  AC_CHOICE (AcRangeFacts, first_ground, N_ ("One side’s ground"), cover_choices),
  AC_CHOICE (AcRangeFacts, second_ground, N_ ("The other’s ground"), cover_choices),
  AC_INT (AcRangeFacts, hurrying, N_ ("Sides moving at full speed"), 0, 2),
  AC_INT (AcRangeFacts, driving, N_ ("Sides moving with vehicles"), 0, 2),
  AC_BOOL (AcRangeFacts, stealth, N_ ("One is stealing up on the other")),
  AC_INT (AcRangeFacts, modifier, N_ ("Other modifiers, per cent"), -1000, 1000),
  { NULL },
};

static const AcField result_fields[] = { AC_INT (AcRange, metres, N_ ("Range in metres"), 1, 10000000, .initial = 1),
                                         { NULL } };

static int
percent_for (const AcRangeFacts *facts, const Row *row)
{
  bool ground[] = { false, false, false, false, false };

  ground[facts->first_ground] = ground[facts->second_ground] = true;

  const int times[N_FACTORS] = {
    [MIST] = facts->weather == AC_MIST, [FOG] = facts->weather == AC_FOG,
    [SNOW] = facts->weather == AC_SNOW, [NIGHT] = facts->night,
    [TOWN] = ground[AC_COVER_TOWN],     [WOODS] = ground[AC_COVER_WOODS],
    [HILL] = ground[AC_COVER_HILL],     [OPEN] = ground[AC_COVER_OPEN],
    [HURRYING] = facts->hurrying,       [DRIVING] = facts->driving,
    [STEALTH] = facts->stealth,
  };
  return times[row->factor] * row->percent;
}

static int
scaled (int metres, int percent)
{
  return (int) CLAMP ((gint64) metres * MAX (percent, LEAST_PERCENT) / 100, 1, 10000000);
}

int
ac_contact_range (const AcWorld *tables, const AcRangeFacts *facts)
{
  const GArray *rows = ac_table_rows (tables, &ac_range_table);
  int percent = 100 + facts->modifier;

  AC_EACH (Row, row, rows)
    percent += percent_for (facts, row);
  return scaled (facts->metres, percent);
}

char *
ac_contact_range_causes (const AcWorld *tables, const AcRangeFacts *facts)
{
  const GArray *rows = ac_table_rows (tables, &ac_range_table);
  GString *text = g_string_new (NULL);

  AC_EACH (Row, row, rows)
    if (percent_for (facts, row) != 0)
      ac_list_add (text, ", ", "%s", _ (factor_choices[row->factor].label));
  return g_string_free (text, FALSE);
}

static void
rule_on_range (AcRuling *ruling, const void *data, void *result)
{
  const AcRangeFacts *facts = data;
  const GArray *rows = ac_table_rows (ruling->tables, &ac_range_table);
  g_autofree char *usual = ac_message_distance (facts->metres);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Usual range"), "%s", usual);
  ac_test_base (ruling, N_ ("Per cent of that"), 100);
  AC_EACH (Row, row, rows)
    ac_test_add (ruling, factor_choices[row->factor].label, percent_for (facts, row));
  ac_test_add (ruling, N_ ("The referee’s own"), facts->modifier);
  ((AcRange *) result)->metres = scaled (facts->metres, ac_test_total (ruling));
}

static char *
verdict (const void *facts, const void *result)
{
  g_autofree char *distance = ac_message_distance (((const AcRange *) result)->metres);

  return ac_message (N_ ("Contact at %s"), distance);
}

const AcRulingType ac_range_ruling = {
  "asl.contact-range",
  N_ ("Contact range (house rule)"),
  N_ ("Weather, darkness, close ground, haste and stealth each take a share off the distance at which two enemies "
      "notice each other. Open ground and vehicles add to it. It is never under a tenth of the usual range."),
  AC_RECORD (AcRangeFacts, fact_fields),
  AC_RECORD (AcRange, result_fields),
  rule_on_range,
  verdict,
};
