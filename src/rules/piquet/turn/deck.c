#include "rules/piquet/turn/deck.h"

#include "rules/piquet/turn/turn.h"

/* Each fits any struct that starts with an AcPqCounts. The limit leaves room for the extra cavalry. */
/* clang-format off */
#define COUNT(card, key, text) \
  { key, text, .type = AC_FIELD_INT, .offset = offsetof (AcPqCounts, of[card]), .max = 2 * AC_PQ_MOST_OF_A_CARD }
#define COUNTS \
  COUNT (AC_PQ_CARD_INFANTRY_MOVE, "infantry_move", N_("Infantry Move in Open")), \
  COUNT (AC_PQ_CARD_CAVALRY_MOVE, "cavalry_move", N_("Cavalry Move in Open")), \
  COUNT (AC_PQ_CARD_ARTILLERY_MOVE, "artillery_move", N_("Artillery Move")), \
  COUNT (AC_PQ_CARD_DIFFICULT_TERRAIN, "difficult_terrain", N_("Move in Difficult Terrain")), \
  COUNT (AC_PQ_CARD_HEROIC_MOMENT, "heroic_moment", N_("Heroic Moment")), \
  COUNT (AC_PQ_CARD_DRESS_LINE, "dress_line", N_("Dress Line")), \
  COUNT (AC_PQ_CARD_SAPPER_TASK, "sapper_task", N_("Sapper Task")), \
  COUNT (AC_PQ_CARD_NAVAL_PHASE, "naval_phase", N_("Naval Phase")), \
  COUNT (AC_PQ_CARD_BRILLIANT_LEADER, "brilliant_leader", N_("Brilliant Leader")), \
  COUNT (AC_PQ_CARD_DEPLOYMENT, "deployment", N_("Deployment")), \
  COUNT (AC_PQ_CARD_OFFICER_CHECK, "officer_check", N_("Officer Check")), \
  COUNT (AC_PQ_CARD_COMMAND_INDECISION, "command_indecision", N_("Command Indecision")), \
  COUNT (AC_PQ_CARD_STRATAGEM, "stratagem", N_("Stratagem")), \
  COUNT (AC_PQ_CARD_WEATHER_CHANGE, "weather_change", N_("Weather Change")), \
  COUNT (AC_PQ_CARD_INTELLIGENCE_REPORT, "intelligence_report", N_("Intelligence Report")), \
  COUNT (AC_PQ_CARD_STAFF_ERROR, "staff_error", N_("Staff Error")), \
  COUNT (AC_PQ_CARD_ATTRITION, "attrition", N_("Attrition")), \
  COUNT (AC_PQ_CARD_RECRUIT, "recruit", N_("Recruit")), \
  COUNT (AC_PQ_CARD_REVEAL_LOCATION, "reveal_location", N_("Reveal Location")), \
  COUNT (AC_PQ_CARD_POLITICAL_ACTION, "political_action", N_("Political Action")), \
  COUNT (AC_PQ_CARD_MESSAGE, "message", N_("Message")), \
  COUNT (AC_PQ_CARD_CAVALRY_SCOUTING, "cavalry_scouting", N_("Cavalry Scouting")), \
  COUNT (AC_PQ_CARD_SUPPLY, "supply", N_("Supply Arrives"))
/* clang-format on */

static const AcField count_fields[] = { COUNTS, { NULL } };
static const AcRecord counts_record = AC_RECORD (AcPqCounts, count_fields);

static const AcField deck_fields[] = {
  AC_ENTITY_FIELDS,
  AC_PART (AcPqDeck, cards, N_ ("Cards"), AcPqCounts, &counts_record, AC_OWNER),
  AC_PART (AcPqDeck, turned, N_ ("Turned"), AcPqCounts, &counts_record),
  AC_BOOL (AcPqDeck, showing, N_ ("A card is face up")),
  AC_CHOICE (AcPqDeck, card, N_ ("Card"), ac_pq_card_choices),
  AC_BOOL (AcPqDeck, wild, N_ ("Named by a wild card")),
  AC_BOOL (AcPqDeck, spent, N_ ("Done with")),
  AC_BOOL (AcPqDeck, heroic, N_ ("Follows a Heroic Moment")),
  AC_LIST (AcPqDeck, acted, N_ ("Groups that have acted"), &ac_unit_item),
  { NULL },
};

const AcKind ac_pq_deck_kind = { "piquet.deck", AC_SEEN_BY_OWNER, AC_RECORD (AcPqDeck, deck_fields) };

typedef struct
{
  AcPqCard card;
  int count;
} Row;

static const AcField row_fields[] = {
  AC_CHOICE (Row, card, N_ ("Card"), ac_pq_card_choices),
  AC_INT (Row, count, N_ ("Count"), 0, AC_PQ_MOST_OF_A_CARD),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_starting_deck_table = {
  "piquet.starting-deck",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  ac_table_check_choices,
  .title = N_ ("Starting Deck"),
  .advice = N_ ("A side gets this deck when it is added. After that, change the side’s own deck.")
};

const char *
ac_pq_card_label (AcPqCard card)
{
  return ac_choice_term (ac_pq_card_choices, card);
}

const AcPqDeck *
ac_pq_deck (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_deck_kind, offsetof (AcEntity, side), side);
}

AcPqDeck *
ac_pq_edit_deck (AcWorld *fork, AcId side)
{
  ac_pq_deal_deck (fork, side);
  return ac_world_edit (fork, ac_pq_deck (fork, side));
}

AcPqCounts
ac_pq_starting_counts (const AcWorld *world)
{
  AcPqCounts counts = { 0 };

  AC_EACH (Row, row, ac_table_rows (world, &ac_pq_starting_deck_table))
    counts.of[row->card] = row->count;
  return counts;
}

void
ac_pq_deal_deck (AcWorld *fork, AcId side)
{
  if (!ac_pq_deck (fork, side))
    ((AcPqDeck *) ac_world_create (fork, &ac_pq_deck_kind, side))->cards = ac_pq_starting_counts (fork);
}

AcPqCounts
ac_pq_counts_in_play (const AcWorld *world, const AcPqCounts *cards)
{
  const AcPqOptions *options = ac_pq_options (world);
  AcPqCounts counts = { 0 };

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    counts.of[card] = ac_pq_card_is_in_play (options, card) ? MIN (cards->of[card], AC_PQ_MOST_OF_A_CARD) : 0;
  counts.of[AC_PQ_CARD_CAVALRY_MOVE] += ac_pq_turn_rules (world)->extra_cavalry;
  return counts;
}

int
ac_pq_counts_total (const AcPqCounts *counts)
{
  int total = 0;

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    total += counts->of[card];
  return total;
}

AcPqCounts
ac_pq_cards_left (const AcWorld *world, AcId side)
{
  const AcPqDeck *deck = ac_pq_deck (world, side);
  AcPqCounts left = ac_pq_counts_in_play (world, &deck->cards);

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    left.of[card] = MAX (0, left.of[card] - deck->turned.of[card]);
  return left;
}

int
ac_pq_deck_count (const AcWorld *world, AcId side, AcPqCard card)
{
  const AcPqDeck *deck = ac_pq_deck (world, side);

  return deck ? deck->cards.of[card] : 0;
}

/* Adds cards, or takes them out, as far as the count allows. Gives the change that was made. */
static int
deck_change (AcWorld *fork, AcId side, AcPqCard card, int change)
{
  int *count = &ac_pq_edit_deck (fork, side)->cards.of[card];
  int before = *count;

  *count = CLAMP (before + change, 0, AC_PQ_MOST_OF_A_CARD);
  return *count - before;
}

void
ac_pq_deck_replace (AcWorld *fork, AcId side, AcPqCard from, AcPqCard to)
{
  AcPqDeck *deck = ac_pq_edit_deck (fork, side);

  if (deck_change (fork, side, from, -1) == 0)
    return;

  int added = deck_change (fork, side, to, +1);
  if (deck->turned.of[from] > 0)
    {
      deck->turned.of[from]--;
      deck->turned.of[to] += added;
    }
}

static const AcField set_fields[] = { AC_REF (AcPqDeckArgs, side, N_ ("Side"), "side", AC_REQUIRED), COUNTS, { NULL } };

static void
suggest_present_counts (const AcWorld *world, void *data)
{
  AcPqDeckArgs *args = data;
  const AcPqDeck *deck = ac_pq_deck (world, args->side);

  if (deck)
    args->cards = deck->cards;
}

static bool
set_deck (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqDeckArgs *args = data;
  const char *name = ac_side_name (umpire->world, args->side);
  AcPqCounts in_play = ac_pq_counts_in_play (umpire->world, &args->cards);
  int total = ac_pq_counts_total (&in_play);

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    if (args->cards.of[card] > AC_PQ_MOST_OF_A_CARD)
      return ac_refuse (error, _ ("A deck holds at most %d of %s."), AC_PQ_MOST_OF_A_CARD,
                        _ (ac_pq_card_choices[card].label));
  if (total == 0)
    return ac_refuse (error, _ ("The deck of %s would be empty. It needs at least one card that is in play."), name);
  ac_pq_edit_deck (umpire->world, args->side)->cards = args->cards;

  g_autofree char *size = ac_message_count (AC_PLURAL ("%d card", "%d cards"), total);
  ac_log (umpire, N_ ("The deck of %s now has %s"), name, size);
  ac_tell (umpire, args->side, N_ ("The deck of %s now has %s"), name, size);
  return true;
}

const AcCommand ac_pq_set_deck = { "piquet.deck", N_ ("Change the Deck"), AC_RECORD (AcPqDeckArgs, set_fields),
                                   set_deck, suggest_present_counts };

static const AcField drawn_fields[] = { AC_CHOICE (AcPqDrawn, card, N_ ("Card"), ac_pq_card_choices), { NULL } };

/* With no counts at all, as on the Rules Desk, it draws from a starting deck. */
static void
rule_on_draw (AcRuling *ruling, const void *facts, void *result)
{
  AcPqCounts left = ac_pq_counts_total (facts) ? *(const AcPqCounts *) facts : ac_pq_starting_counts (ruling->tables);
  int total = MAX (1, ac_pq_counts_total (&left));
  AcPqCard card = 0;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Cards left"), "%d", total);
  for (int place = ac_test_roll (ruling, 1, total); card + 1 < AC_PQ_N_CARDS && place > left.of[card]; card++)
    place -= left.of[card];
  ((AcPqDrawn *) result)->card = card;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_pq_card_label (((const AcPqDrawn *) result)->card));
}

const AcRulingType ac_pq_draw_ruling = {
  "piquet.draw",
  N_ ("Next card"),
  N_ ("Each card that is left in the deck is as likely as any other."),
  AC_RECORD (AcPqCounts, count_fields),
  AC_RECORD (AcPqDrawn, drawn_fields),
  rule_on_draw,
  verdict,
};
