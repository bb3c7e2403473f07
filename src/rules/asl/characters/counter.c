#include "rules/asl/characters/counter.h"

#include "rules/asl/units/catalogue.h"
#include "rules/gurps/gurps.h"

typedef struct
{
  AcBand band;
  int modifier;
  char *counter, *veteran; /* For a nation with no leaders in its table. */
} Band;

static const AcField band_fields[] = {
  AC_BAND_FIELDS,
  AC_INT (Band, modifier, N_ ("Leadership modifier"), -9, 9),
  AC_TEXT (Band, counter, N_ ("Counter"), AC_REQUIRED),
  AC_TEXT (Band, veteran, N_ ("After an operation"), AC_REQUIRED),
  { NULL },
};
static const AcRecord band_record = AC_RECORD (Band, band_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&band_record);

const AcKind ac_leader_band_table = { "asl.leader-bands", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                      ac_table_check_bands, .title = N_ ("Leader Counters") };

int
ac_leader_rating (const AcLeaderFacts *facts)
{
  return facts->leadership + facts->tactics + facts->years + facts->combat_years;
}

int
ac_leader_next_rating (const AcWorld *tables, int rating)
{
  AC_EACH (Band, row, ac_table_rows (tables, &ac_leader_band_table))
    if (row->band.from > rating)
      return row->band.from;
  return 0;
}

/* How far the modifier in a name such as "9-1" lies from the one wanted. */
static int
distance (const AcPiece *leader, int modifier)
{
  const char *sign = strpbrk (leader->name, "+-");
  gint64 printed = sign ? g_ascii_strtoll (sign, NULL, 10) : 0;

  return abs ((int) CLAMP (printed, -99, 99) - modifier);
}

/* The first on a nation's ladder with the nearest modifier; or for a veteran, the next with it. */
static const AcPiece *
from_ladder (const AcWorld *tables, const char *nation, int modifier, bool veteran)
{
  const AcPiece *best = NULL;
  bool may_step_up = false;

  AC_EACH (AcCatalogueRow, row, ac_table_rows (tables, &ac_catalogue_table))
    {
      if (row->piece.type != AC_PIECE_LEADER || !ac_catalogue_row_is_of (row, nation))
        continue;

      int gain = best ? distance (best, modifier) - distance (&row->piece, modifier) : 1;
      if (gain > 0 || (gain == 0 && may_step_up))
        {
          best = &row->piece;
          may_step_up = veteran && gain > 0;
        }
    }
  return best;
}

static void
piece_for (const AcWorld *tables, const AcLeaderFacts *facts, int rating, AcPiece *piece)
{
  const Band *band = ac_table_band (tables, &ac_leader_band_table, rating);
  const AcPiece *listed =
      ac_has_text (facts->nation) ? from_ladder (tables, facts->nation, band->modifier, facts->veteran) : NULL;

  if (listed)
    ac_record_copy (&ac_piece_record, piece, listed);
  else
    {
      ac_record_reset (&ac_piece_record, piece);
      ac_set_text (&piece->name, facts->veteran ? band->veteran : band->counter);
      piece->type = AC_PIECE_LEADER;
      piece->cvp = 1 + MAX (0, -band->modifier);
    }
  piece->count = 1;
}

void
ac_leader_piece (const AcWorld *tables, const AcLeaderFacts *facts, AcPiece *piece)
{
  piece_for (tables, facts, ac_leader_rating (facts), piece);
}

static const AcField fact_fields[] = {
  AC_INT (AcLeaderFacts, leadership, N_ ("Leadership"), 0, AC_MAX_SKILL, AC_REQUIRED, .initial = 12),
  AC_INT (AcLeaderFacts, tactics, N_ ("Tactics"), 0, AC_MAX_SKILL, AC_REQUIRED, .initial = 12),
  AC_INT (AcLeaderFacts, years, N_ ("Whole years of service"), 0, 150),
  AC_INT (AcLeaderFacts, combat_years, N_ ("Years that saw any combat"), 0, 150),
  AC_BOOL (AcLeaderFacts, veteran, N_ ("Has completed an operation")),
  AC_TEXT (AcLeaderFacts, nation, N_ ("Nation"), .help = N_ ("If its leaders differ from the usual ones")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcLeaderRating, rating, N_ ("Rating"), -9999, 9999),
  AC_TEXT (AcLeaderRating, counter, N_ ("Counter"), AC_REQUIRED),
  { NULL },
};

static bool
check_nation (const AcWorld *tables, const void *data, GError **error)
{
  const AcLeaderFacts *facts = data;

  return !ac_has_text (facts->nation) || ac_nation_find (tables, facts->nation)
         || ac_refuse (error, _ ("There is no nation called “%s”."), facts->nation);
}

static void
rule_on_counter (AcRuling *ruling, const void *data, void *result)
{
  const AcLeaderFacts *facts = data;
  AcLeaderRating *rated = result;
  ac_autoboxed AcPiece *piece = ac_boxed_new (&ac_piece_record);

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Leadership"), facts->leadership);
  ac_test_add (ruling, N_ ("Tactics"), facts->tactics);
  ac_test_add (ruling, N_ ("Years of service"), facts->years);
  ac_test_add (ruling, N_ ("Years of combat, again"), facts->combat_years);
  rated->rating = ac_test_total (ruling);
  if (facts->veteran)
    ac_test_show (ruling, N_ ("Has completed an operation"), N_ ("the higher morale"));
  piece_for (ruling->tables, facts, rated->rating, piece);
  ac_set_text (&rated->counter, piece->name);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("Leader counter %s"), ((const AcLeaderRating *) result)->counter);
}

const AcRulingType ac_leader_counter_ruling = {
  "asl.leader-counter",
  N_ ("Leader counter"),
  N_ ("Leadership, Tactics and years of service are added up, with years of combat counted twice. The sum gives the "
      "counter’s leadership modifier, and a veteran of one operation gets the higher morale."),
  AC_RECORD (AcLeaderFacts, fact_fields),
  AC_RECORD (AcLeaderRating, result_fields),
  rule_on_counter,
  verdict,
  .check = check_nation,
};
