#include "rules/piquet/battle/rulings.h"

#define MOST_WEEKS 52

typedef enum
{
  CAPTURED,
  KILLED,
  WOUNDED,
  RETURNS
} Status;

static const AcChoice status_choices[] = {
  { "captured", N_ ("Captured") },
  { "killed", N_ ("Killed") },
  { "wounded", N_ ("Wounded") },
  { "returns", N_ ("Returns to its unit") },
  { NULL },
};

const AcChoice ac_pq_rout_choices[] = {
  { "none", N_ ("No rout") }, { "routed", N_ ("Routed") }, { "unralliable", N_ ("Unralliable") }, { NULL }
};

typedef struct
{
  AcBand band;
  Status status;
} Row;

static const AcField row_fields[] = { AC_BAND_FIELDS,
                                      AC_CHOICE (Row, status, N_ ("Status"), status_choices),
                                      { NULL } };
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_casualty_table = {
  "piquet.casualty-rolls",           AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields), ac_table_check_bands,
  .title = N_ ("Casualties"),        .advice = N_ ("From and To are the total of a D20, after modifiers.")
};

/* clang-format off */
#define FACTS \
  AC_CHOICE (AcPqCasualtyFacts, rout, N_("Rout"), ac_pq_rout_choices), \
  AC_BOOL (AcPqCasualtyFacts, destroyed, N_("Lost every stand")), \
  AC_BOOL (AcPqCasualtyFacts, cavalry, N_("Cavalry")), \
  AC_BOOL (AcPqCasualtyFacts, stacked, N_("Unralliable adds to routed"))
/* clang-format on */

static int
sum_modifiers (AcRuling *ruling, const AcPqCasualtyFacts *facts)
{
  bool unralliable = facts->rout == AC_PQ_UNRALLIABLE;

  ac_test_add_if (ruling, facts->rout == AC_PQ_ROUTED || (unralliable && facts->stacked), N_ ("Routed"), -2);
  ac_test_add_if (ruling, unralliable, N_ ("Unralliable"), -3);
  ac_test_add_if (ruling, facts->destroyed, N_ ("Destroyed"), -2);
  ac_test_add_if (ruling, facts->cavalry, N_ ("Cavalry"), +1);
  return ac_test_total (ruling);
}

static Status
status_of (const AcRuling *ruling, int total)
{
  return ((const Row *) ac_table_band (ruling->tables, &ac_pq_casualty_table, total))->status;
}

typedef struct
{
  Status status;
  int weeks;
} Fate;

static const AcField stand_fields[] = { FACTS, { NULL } };
static const AcField fate_fields[] = {
  AC_CHOICE (Fate, status, N_ ("Status"), status_choices),
  AC_INT (Fate, weeks, N_ ("Weeks away"), 0, MOST_WEEKS),
  { NULL },
};

static void
rule_on_stand (AcRuling *ruling, const void *facts, void *result)
{
  Fate *fate = result;

  ac_test_begin (ruling, NULL);

  int total = sum_modifiers (ruling, facts);
  total += ac_test_roll (ruling, 1, 20);
  ac_test_note (ruling, N_ ("Total %d"), total);
  fate->status = status_of (ruling, total);
  if (fate->status != WOUNDED)
    return;
  ac_test_begin (ruling, ac_term (N_ ("Weeks away")));
  fate->weeks = ac_test_roll (ruling, 1, 4);
}

static char *
status_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (status_choices, ((const Fate *) result)->status));
}

static char *
fate_verdict (const void *facts, const void *result)
{
  const Fate *fate = result;

  return fate->status == WOUNDED
             ? ac_message_count (AC_PLURAL ("Wounded, for %d week", "Wounded, for %d weeks"), fate->weeks)
             : status_verdict (facts, result);
}

const AcRulingType ac_pq_casualty_ruling = {
  "piquet.casualty",
  N_ ("Casualty status"),
  N_ ("A D20 and the battle’s modifiers say what became of one lost stand. If it is wounded, a D4 gives its weeks "
      "away."),
  AC_RECORD (AcPqCasualtyFacts, stand_fields),
  AC_RECORD (Fate, fate_fields),
  rule_on_stand,
  fate_verdict,
  status_verdict,
};

static const AcField unit_fields[] = {
  AC_INT (AcPqCasualtyFacts, stands, N_ ("Stands lost"), 1, AC_PQ_MAX_STANDS, .initial = 1),
  FACTS,
  { NULL },
};

static const AcField week_item = { "weeks",  N_ ("Weeks"),      .type = AC_FIELD_INT,
                                   .min = 1, .max = MOST_WEEKS, .initial = 1 };

static const AcField casualties_fields[] = {
  AC_INT (AcPqCasualties, captured, N_ ("Captured"), 0, AC_PQ_MAX_STANDS),
  AC_INT (AcPqCasualties, killed, N_ ("Killed"), 0, AC_PQ_MAX_STANDS),
  AC_INT (AcPqCasualties, wounded, N_ ("Wounded"), 0, AC_PQ_MAX_STANDS),
  AC_LIST (AcPqCasualties, weeks, N_ ("Weeks away"), &week_item),
  { NULL },
};

static void
rule_on_unit (AcRuling *ruling, const void *data, void *result)
{
  const AcPqCasualtyFacts *facts = data;
  AcPqCasualties *casualties = result;
  g_autofree char *totals = NULL;

  ac_test_begin (ruling, ac_term (N_ ("A die for each stand lost")));

  int modifier = sum_modifiers (ruling, facts);
  for (int i = 0; i < facts->stands; i++)
    {
      int total = modifier + ac_test_roll (ruling, 1, 20);
      Status status = status_of (ruling, total);
      g_autofree char *text = ac_message ("%d", total);

      casualties->captured += status == CAPTURED;
      casualties->killed += status == KILLED;
      casualties->wounded += status == WOUNDED;
      ac_pq_list_add (&totals, text);
    }
  ac_test_note (ruling, facts->stands == 1 ? N_ ("Total %s") : N_ ("Totals %s"), totals);
  if (casualties->wounded > 0)
    ac_test_begin (ruling, ac_term (N_ ("Weeks away")));
  for (int i = 0; i < casualties->wounded; i++)
    *(int *) ac_array_grow (casualties->weeks) = ac_test_roll (ruling, 1, 4);
}

/* A stand that the referee has made wounded is away for a week. */
static void
conclude_unit (void *result)
{
  AcPqCasualties *casualties = result;

  while ((int) casualties->weeks->len < casualties->wounded)
    *(int *) ac_array_grow (casualties->weeks) = 1;
  g_array_set_size (casualties->weeks, (guint) casualties->wounded);
}

AcPqCasualties
ac_pq_casualties_within (const AcPqCasualties *casualties, int stands)
{
  int captured = MIN (casualties->captured, stands);
  int killed = MIN (casualties->killed, stands - captured);

  return (AcPqCasualties){ captured, killed, MIN (casualties->wounded, stands - captured - killed), casualties->weeks };
}

static char *
unit_verdict (const void *facts, const void *result)
{
  int stands = ((const AcPqCasualtyFacts *) facts)->stands;
  AcPqCasualties fates = ac_pq_casualties_within (result, stands);
  char *list = NULL;

  ac_pq_list_add_count (&list, AC_PLURAL ("%d captured", "%d captured"), fates.captured);
  ac_pq_list_add_count (&list, AC_PLURAL ("%d killed", "%d killed"), fates.killed);
  ac_pq_list_add_count (&list, AC_PLURAL ("%d wounded", "%d wounded"), fates.wounded);
  ac_pq_list_add_count (&list, AC_PLURAL ("%d returns", "%d return"),
                        stands - fates.captured - fates.killed - fates.wounded);
  return list;
}

const AcRulingType ac_pq_casualties_ruling = {
  "piquet.casualties",
  N_ ("Casualties"),
  N_ ("Each lost stand rolls a D20, lowered if its unit routed or was destroyed. The lowest totals are captured or "
      "killed, the next are wounded for D4 weeks, and the rest return at once."),
  AC_RECORD (AcPqCasualtyFacts, unit_fields),
  AC_RECORD (AcPqCasualties, casualties_fields),
  rule_on_unit,
  unit_verdict,
  .conclude = conclude_unit,
};
