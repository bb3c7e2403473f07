#include "rules/asl/purchases/rulings.h"

#include "rules/asl/purchases/prices.h"
#include "rules/asl/rulings/length.h"

typedef struct
{
  int bpv;
  AcArrival arrival;
} Lot;

static const AcField lot_fields[] = {
  AC_INT (Lot, bpv, N_ ("BPV of the group"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 100),
  AC_CHOICE (Lot, arrival, N_ ("Arrival"), ac_arrival_choices),
  { NULL },
};

static const AcField price_fields[] = { AC_INT (Lot, bpv, N_ ("Price"), 0, AC_MAX_STRENGTH), { NULL } };

static void
rule_on_price (AcRuling *ruling, const void *data, void *result)
{
  const Lot *lot = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("BPV of the group"), "%d", lot->bpv);
  if (lot->arrival != AC_AT_START)
    ac_test_show (ruling, ac_arrival_choices[lot->arrival].label, "× %s", lot->arrival == AC_IN_RESERVE ? "½" : "⅔");
  ((Lot *) result)->bpv = ac_group_price (lot->arrival, lot->bpv);
}

static char *
price_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("Costs %d BPV"), ((const Lot *) result)->bpv);
}

const AcRulingType ac_price_ruling = {
  "asl.group-price",
  N_ ("Price of a group"),
  N_ ("A group of attachments costs its full BPV from the start, two thirds as reinforcements, or half in reserve."),
  AC_RECORD (Lot, lot_fields),
  AC_RECORD (Lot, price_fields),
  rule_on_price,
  price_verdict,
};

AcRarityText
ac_rarity_text (int tenths)
{
  AcRarityText written;

  g_snprintf (written.text, sizeof written.text, "%d.%d", tenths / 10, tenths % 10);
  return written;
}

typedef struct
{
  AcBand band;
  double rarest;
} AvailabilityRow;

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_NUMBER (AvailabilityRow, rarest, N_ ("Highest rarity available"), 0, 10, .initial = 1),
  { NULL },
};
const AcRecord ac_availability_row_record = AC_RECORD (AvailabilityRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&ac_availability_row_record);

const AcKind ac_availability_table = {
  "asl.availability-rolls",          AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields), ac_table_check_bands,
  .title = N_ ("Availability"),      .advice = N_ ("From and To are the total of 2D6, after modifiers.")
};

static const AcField availability_facts[] = {
  AC_TEXT (AcAvailabilityFacts, counter, N_ ("Counter")),
  AC_NUMBER (AcAvailabilityFacts, rarity, N_ ("Rarity"), 0, 9, AC_REQUIRED, .initial = 1),
  AC_BOOL (AcAvailabilityFacts, foreign, N_ ("Not found in the brigade")),
  { NULL },
};

static const AcField availability_result[] = { AC_BOOL (AcAvailability, available, N_ ("Available")), { NULL } };

static void
rule_on_availability (AcRuling *ruling, const void *data, void *result)
{
  const AcAvailabilityFacts *facts = data;
  int usual = ac_rarity_tenths (facts->rarity, true);
  int rarity = ac_rarity_tenths (facts->rarity, !facts->foreign);

  ac_test_begin (ruling, ac_has_text (facts->counter) ? facts->counter : NULL);
  ac_test_show (ruling, N_ ("Rarity"), "%s", ac_rarity_text (usual).text);
  if (facts->foreign)
    ac_test_show (ruling, N_ ("Not found in the brigade"), "+%s", ac_rarity_text (rarity - usual).text);

  int roll = ac_test_total (ruling) + ac_test_roll (ruling, 2, 6);
  const AvailabilityRow *row = ac_table_band (ruling->tables, &ac_availability_table, roll);
  int rarest = ac_rarity_tenths (row->rarest, true);

  ac_test_note (ruling, N_ ("%d allows a rarity up to %s (house rule)"), roll, ac_rarity_text (rarest).text);
  ((AcAvailability *) result)->available = rarity <= rarest;
}

static char *
availability_verdict (const void *facts, const void *result)
{
  return ac_message (((const AcAvailability *) result)->available ? N_ ("Available") : N_ ("Not to be had"));
}

const AcRulingType ac_availability_ruling = {
  "asl.availability",
  N_ ("Availability"),
  N_ ("2d6 give the highest rarity factor that headquarters can supply, and a low roll is best. A kind of gun or "
      "vehicle that the brigade does not have counts as 0.2 rarer. The chart is a house rule."),
  AC_RECORD (AcAvailabilityFacts, availability_facts),
  AC_RECORD (AcAvailability, availability_result),
  rule_on_availability,
  availability_verdict,
};

static const AcField entry_facts[] = { AC_TEXT (AcEntryFacts, group, N_ ("Group")), { NULL } };
static const AcField entry_result[] = { AC_INT (AcEntryRoll, turn, N_ ("Turn"), 1, AC_MAX_GAME_TURNS, .initial = 2),
                                        { NULL } };

static void
rule_on_entry (AcRuling *ruling, const void *data, void *result)
{
  const AcEntryFacts *facts = data;

  ac_test_begin (ruling, ac_has_text (facts->group) ? facts->group : NULL);
  ac_test_base (ruling, N_ ("Base"), 1);

  int turn = ac_test_total (ruling) + ac_test_roll (ruling, 1, 3);
  ((AcEntryRoll *) result)->turn = CLAMP (turn, 1, AC_MAX_GAME_TURNS);
}

static char *
entry_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("Enters on turn %d"), ((const AcEntryRoll *) result)->turn);
}

const AcRulingType ac_entry_turn_ruling = {
  "asl.entry-turn",
  N_ ("Reinforcements"),
  N_ ("A group of reinforcements enters on turn d3 + 1. The roll is kept from both sides, and the owner is warned one "
      "turn ahead."),
  AC_RECORD (AcEntryFacts, entry_facts),
  AC_RECORD (AcEntryRoll, entry_result),
  rule_on_entry,
  entry_verdict,
};
