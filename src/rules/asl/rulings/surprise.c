#include "rules/asl/rulings/surprise.h"

#include "rules/gurps/contest.h"

const AcChoice ac_degree_choices[] = {
  { "none", N_ ("None") },
  { "partial", N_ ("Partial") },
  { "surprise", N_ ("Surprise") },
  { "total", NC_ ("surprise", "Total") },
  { NULL },
};

static const AcChoice who_choices[] = {
  { "none", N_ ("Neither") },
  { "own", N_ ("Own (the attacker)") },
  { "enemy", N_ ("Enemy (the defender)") },
  { NULL },
};

typedef struct
{
  AcBand band;
  AcDegree degree;
} Row;

static const AcField row_fields[] = { AC_BAND_FIELDS,
                                      AC_CHOICE (Row, degree, N_ ("Degree"), ac_degree_choices),
                                      { NULL } };
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_surprise_table = { "asl.surprise-margins",
                                   AC_SEEN_BY_ALL,
                                   AC_RECORD (AcTable, table_fields),
                                   ac_table_check_bands,
                                   .title = N_ ("Degrees of Surprise"),
                                   .advice = N_ ("From and To are the difference between the two sides’ margins.") };

static const AcField fact_fields[] = {
  AC_INT (AcSurpriseFacts, own_skill, N_ ("Own effective Tactics"), -99, 99, AC_REQUIRED, .initial = 12),
  AC_INT (AcSurpriseFacts, enemy_skill, N_ ("Enemy’s effective Tactics"), -99, 99, AC_REQUIRED, .initial = 12),
  AC_BOOL (AcSurpriseFacts, in_contact, N_ ("Still in contact"), .help = N_ ("Since their last battle")),
  AC_TEXT (AcSurpriseFacts, own_name, N_ ("Own name"), .unlisted = true),
  AC_TEXT (AcSurpriseFacts, enemy_name, N_ ("Enemy’s name"), .unlisted = true),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcSurprise, surprised, N_ ("Who is surprised"), who_choices),
  AC_CHOICE (AcSurprise, degree, N_ ("Degree"), ac_degree_choices),
  { NULL },
};

static const char *
own_name (const AcSurpriseFacts *facts)
{
  return ac_has_text (facts->own_name) ? facts->own_name : ac_term (N_ ("Our force"));
}

static const char *
enemy_name (const AcSurpriseFacts *facts)
{
  return ac_has_text (facts->enemy_name) ? facts->enemy_name : ac_term (N_ ("The enemy"));
}

static void
rule_on_surprise (AcRuling *ruling, const void *data, void *result)
{
  const AcSurpriseFacts *facts = data;
  AcContest contest =
      ac_gurps_contest (ruling, N_ ("Effective Tactics"), (AcContestant){ own_name (facts), facts->own_skill },
                        (AcContestant){ enemy_name (facts), facts->enemy_skill });
  AcDegree degree = ((const Row *) ac_table_band (ruling->tables, &ac_surprise_table, contest.by))->degree;

  ac_test_begin (ruling, NULL);
  if (facts->in_contact)
    {
      ac_test_show (ruling, N_ ("Still in contact"), N_ ("one step less"));
      degree -= degree > AC_NO_SURPRISE;
    }
  ac_test_note (ruling, N_ ("The margins differ by %d"), contest.by);
  *(AcSurprise *) result = (AcSurprise){ degree == AC_NO_SURPRISE          ? AC_NEITHER_SURPRISED
                                         : contest.winner == AC_FIRST_WINS ? AC_ENEMY_SURPRISED
                                                                           : AC_OWN_SURPRISED,
                                         degree };
}

static char *
describe (const char *who, AcDegree degree)
{
  switch (degree)
    {
    case AC_PARTIAL_SURPRISE:
      return ac_message (N_ ("%s is partly surprised"), who);
    case AC_SURPRISE:
      return ac_message (N_ ("%s is surprised"), who);
    case AC_TOTAL_SURPRISE:
      return ac_message (N_ ("%s is totally surprised"), who);
    default:
      return ac_message (N_ ("Neither side is surprised"));
    }
}

static char *
verdict (const void *facts, const void *result)
{
  const AcSurprise *surprise = result;

  return describe (surprise->surprised == AC_OWN_SURPRISED ? own_name (facts) : enemy_name (facts),
                   surprise->surprised == AC_NEITHER_SURPRISED ? AC_NO_SURPRISE : surprise->degree);
}

const AcRulingType ac_surprise_ruling = {
  "asl.surprise",
  N_ ("Tactical surprise"),
  N_ ("A quick contest of Tactics. The wider the gap between the margins, the greater the surprise."),
  AC_RECORD (AcSurpriseFacts, fact_fields),
  AC_RECORD (AcSurprise, result_fields),
  rule_on_surprise,
  verdict,
};
