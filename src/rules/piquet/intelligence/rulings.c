/* Anderson's table, and the smaller rolls that turn one of its rows into a report. */
#include "rules/piquet/intelligence/bureau.h"

#define MOST_LOTS 1000

typedef struct
{
  AcBand band;
  int days_off, percent_off;
  bool fabricated;
} Row;

#define ACCURACY(Type)                                                                                                 \
  AC_INT (Type, days_off, N_ ("Days’ march out"), 0, 9), AC_INT (Type, percent_off, N_ ("Strength out, %"), 0, 900),   \
      AC_BOOL (Type, fabricated, N_ ("Written by the enemy"))

static const AcField row_fields[] = { AC_BAND_FIELDS, ACCURACY (Row), { NULL } };
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_accuracy_table = {
  "piquet.intelligence-rolls",          AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),    ac_table_check_bands,
  .title = N_ ("Intelligence Reports"), .advice = N_ ("From and To are the total of a D10, after modifiers.")
};

typedef struct
{
  int spies;
} Spying;

static const AcField spying_fields[] = {
  AC_INT (Spying, spies, N_ ("Spy bonus"), -AC_PQ_MOST_SPIES, AC_PQ_MOST_SPIES),
  { NULL },
};
static const AcField accuracy_fields[] = { ACCURACY (AcPqAccuracy), { NULL } };

static void
rule_on_accuracy (AcRuling *ruling, const void *facts, void *result)
{
  int spies = ((const Spying *) facts)->spies;

  ac_test_begin (ruling, NULL);
  ac_test_add_if (ruling, spies != 0, N_ ("Spies"), -spies);

  int score = ac_test_total (ruling);
  score += ac_test_roll (ruling, 1, 10);

  const Row *row = ac_table_band (ruling->tables, &ac_pq_accuracy_table, score);
  ac_test_note (ruling, N_ ("Row %d of Anderson’s table"), CLAMP (score, 1, 10));
  *(AcPqAccuracy *) result = (AcPqAccuracy){ row->days_off, row->percent_off, row->fabricated };
}

static char *
accuracy_verdict (const void *facts, const void *result)
{
  const AcPqAccuracy *accuracy = result;

  if (accuracy->fabricated)
    return ac_message (N_ ("The enemy writes the report"));

  g_autofree char *place =
      accuracy->days_off ? ac_message_count (AC_PLURAL ("Place out by %d day’s march", "Place out by %d days’ march"),
                                             accuracy->days_off)
                         : ac_message (N_ ("Right place"));

  if (accuracy->percent_off == 0)
    return ac_message (N_ ("%s, right strength"), place);
  return ac_message (accuracy->percent_off >= 100 ? N_ ("%s, strength %d%% too high") : N_ ("%s, strength out by %d%%"),
                     place, accuracy->percent_off);
}

const AcRulingType ac_pq_intelligence_ruling = {
  "piquet.intelligence",
  N_ ("Intelligence report"),
  N_ ("A D10, less the side’s spy bonus, says how true a report is (Anderson). Low rolls are accurate, and higher ones "
      "get the strength, the place or both wrong. On a 10 the enemy makes the report up."),
  AC_RECORD (Spying, spying_fields),
  AC_RECORD (AcPqAccuracy, accuracy_fields),
  rule_on_accuracy,
  accuracy_verdict,
};

AcPqAccuracy
ac_pq_roll_accuracy (AcUmpire *umpire, AcId asker, int spies)
{
  AcPqAccuracy accuracy;

  ac_rule (umpire, &ac_pq_intelligence_ruling, ac_pq_about (umpire->world, asker, AC_NO_ID), &(Spying){ spies },
           &accuracy);
  return accuracy;
}

typedef struct
{
  int stands, percent_off;
} Count;

static const AcField count_fields[] = {
  AC_INT (Count, stands, N_ ("True stands"), 1, AC_PQ_MOST_REPORTED, .initial = 16),
  AC_INT (Count, percent_off, N_ ("Out by, %"), 0, 900, .initial = 25),
  { NULL },
};
static const AcField miscount_fields[] = {
  AC_INT (Count, stands, N_ ("Stands reported"), 1, AC_PQ_MOST_REPORTED, .initial = 1), { NULL }
};

static void
rule_on_miscount (AcRuling *ruling, const void *data, void *result)
{
  const Count *facts = data;
  bool too_high = true;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("True stands"), "%d", facts->stands);
  ac_test_show (ruling, N_ ("Out by"), "%d%%", facts->percent_off);
  if (facts->percent_off < 100)
    {
      ac_test_show (ruling, N_ ("House rule"), N_ ("1–3 too low, 4–6 too high"));
      too_high = ac_test_roll (ruling, 1, 6) > 3;
    }

  int percent = too_high ? 100 + facts->percent_off : 100 - facts->percent_off;
  ((Count *) result)->stands = CLAMP ((facts->stands * percent + 50) / 100, 1, AC_PQ_MOST_REPORTED);
}

static char *
miscount_verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("Reported as %d stand", "Reported as %d stands"),
                           ((const Count *) result)->stands);
}

const AcRulingType ac_pq_miscount_ruling = {
  "piquet.miscount",
  N_ ("Reported strength"),
  /* xgettext:no-c-format */
  N_ ("An error is as likely to be low as high, unless it is of 100% or more. It rounds to the nearest stand."),
  AC_RECORD (Count, count_fields),
  AC_RECORD (Count, miscount_fields),
  rule_on_miscount,
  miscount_verdict,
};

int
ac_pq_roll_miscount (AcUmpire *umpire, AcId asker, int stands, int percent_off)
{
  Count count = { CLAMP (stands, 1, AC_PQ_MOST_REPORTED), percent_off };
  Count reported = count;

  if (percent_off > 0)
    ac_rule (umpire, &ac_pq_miscount_ruling, ac_pq_about (umpire->world, asker, AC_NO_ID), &count, &reported);
  return reported.stands;
}

typedef struct
{
  AcPqLot lot;
  GArray *names; /* Messages. */
} Lots;

typedef struct
{
  int drawn;
} Draw;

static const AcChoice lot_choices[] = {
  { "group", N_ ("Enemy groups") },
  { "tie", N_ ("Groups equally near") },
  { "place", N_ ("False places") },
  { NULL },
};

static const AcField name_item = { "name", N_ ("Name"), .type = AC_FIELD_MESSAGE };
static const AcField lot_fields[] = {
  AC_CHOICE (Lots, lot, N_ ("Among"), lot_choices),
  AC_LIST (Lots, names, N_ ("Names"), &name_item),
  { NULL },
};
static const AcField drawn_fields[] = { AC_INT (Draw, drawn, N_ ("Number drawn"), 1, MOST_LOTS, .initial = 1),
                                        { NULL } };

static void
rule_on_lot (AcRuling *ruling, const void *data, void *result)
{
  const Lots *facts = data;
  int count = CLAMP ((int) ac_length (facts->names), 1, MOST_LOTS);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, lot_choices[facts->lot].label, "%d", count);
  ((Draw *) result)->drawn = ac_test_roll (ruling, 1, count);
}

static char *
lot_verdict (const void *facts, const void *result)
{
  const GArray *names = ((const Lots *) facts)->names;
  guint drawn = (guint) ((const Draw *) result)->drawn;

  return g_strdup (ac_length (names) ? g_array_index (names, char *, CLAMP (drawn, 1, names->len) - 1)
                                     : ac_term (N_ ("Nothing")));
}

const AcRulingType ac_pq_report_lot_ruling = {
  "piquet.report-lot",
  N_ ("Subject or place of a report"),
  N_ ("One at random: the group that a report is about, or the false place that it names."),
  AC_RECORD (Lots, lot_fields),
  AC_RECORD (Draw, drawn_fields),
  rule_on_lot,
  lot_verdict,
};

guint
ac_pq_draw_lot (AcUmpire *umpire, AcId asker, AcPqLot lot, GArray *names)
{
  Lots facts = { lot, names };
  Draw result;

  if (names->len < 2)
    return 0;
  ac_rule (umpire, &ac_pq_report_lot_ruling, ac_pq_about (umpire->world, asker, AC_NO_ID), &facts, &result);
  ac_umpire_wave_through (umpire);
  return CLAMP ((guint) result.drawn, 1, names->len) - 1;
}
