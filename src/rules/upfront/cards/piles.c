#include "rules/upfront/cards/piles.h"

#include "base/list-text.h"
#include "rules/upfront/cards/rulings.h"

static AcUfPiles *
edit_piles (AcWorld *fork)
{
  return ac_world_edit (fork, ac_world_only (fork, &ac_uf_piles_kind));
}

static guint
count_sides (const AcWorld *world)
{
  g_autoptr (GPtrArray) sides = ac_world_list (world, &ac_side_kind);

  return sides->len;
}

int
ac_uf_place_of (const GArray *cards, int card)
{
  for (guint i = 0; i < ac_length (cards); i++)
    if (g_array_index (cards, int, i) == card)
      return (int) i;
  return -1;
}

static bool
take_out (GArray *cards, int card)
{
  int place = ac_uf_place_of (cards, card);

  if (place >= 0)
    g_array_remove_index (cards, place);
  return place >= 0;
}

void
ac_uf_lay_down (AcWorld *fork, AcId side, int card)
{
  AcUfHand *hand = ac_uf_edit_hand (fork, side);

  take_out (hand->cards, card);
  for (guint i = hand->entered->len; i > 0; i--)
    if (g_array_index (hand->entered, AcUfEntered, i - 1).card == card)
      ac_records_remove (hand->entered, &ac_uf_entered_record, i - 1);
  if (ac_uf_is_truth (fork))
    g_array_append_val (edit_piles (fork)->discards, card);
}

static void
reshuffle_if_empty (AcUmpire *umpire)
{
  AcUfPiles *piles = edit_piles (umpire->world);

  if (piles->pile->len > 0 || piles->discards->len == 0)
    return;
  g_array_append_vals (piles->pile, piles->discards->data, piles->discards->len);
  g_array_set_size (piles->discards, 0);
  piles->shuffles++;
  ac_aside (umpire, N_ ("The discards are shuffled into a new pile"));
}

/* Takes up to `wanted` cards from the pile as it stands, and adds them to `cards`. */
static void
draw (AcUmpire *umpire, AcId side, int wanted, GArray *cards)
{
  reshuffle_if_empty (umpire);

  GArray *pile = edit_piles (umpire->world)->pile;
  AcUfDrawFacts facts = { (int) pile->len, MIN (wanted, (int) pile->len) };
  AcUfDraws draws;
  if (facts.draws == 0)
    return;
  ac_rule (umpire, &ac_uf_draw_ruling, (AcAbout){ side, .beat = ++ac_uf_edit_hand (umpire->world, side)->drawn },
           &facts, &draws);
  ac_umpire_wave_through (umpire);
  for (guint i = 0; i < (guint) facts.draws; i++)
    {
      guint place = i < draws.places->len ? MIN ((guint) g_array_index (draws.places, int, i), pile->len) - 1 : 0;

      g_array_append_val (cards, g_array_index (pile, int, place));
      g_array_remove_index (pile, place);
    }
  ac_record_clear (&ac_uf_draw_ruling.result, &draws);
}

void
ac_uf_refill (AcUmpire *umpire, AcId side)
{
  AcWorld *world = umpire->world;
  int wanted = MAX (0, ac_uf_habits (world, side)->hand - (int) ac_uf_hand (world, side)->cards->len);
  bool real = ac_uf_table (world)->real_deck;
  g_autoptr (GArray) cards = ac_array_new (sizeof (int), NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  ac_uf_edit_hand (world, side)->owed = real ? wanted : 0;
  if (real || wanted == 0)
    return;
  draw (umpire, side, wanted, cards);
  if ((int) cards->len < wanted)
    draw (umpire, side, wanted - (int) cards->len, cards);
  AC_EACH (int, card, cards)
    {
      g_autofree char *name = ac_uf_face_message (ac_uf_face (world, side, *card));

      g_array_append_val (ac_uf_edit_hand (world, side)->cards, *card);
      ac_list_add (names, ", ", "%s", name);
    }
  if (cards->len == 0)
    return;
  ac_tell (umpire, side, N_ ("Drawn: %s"), names->str);
  ac_aside (umpire, N_ ("Drawn for %s: %s"), ac_side_name (world, side), names->str);
}

static void
gather (AcWorld *fork)
{
  AcUfPiles *piles = edit_piles (fork);

  g_array_set_size (piles->pile, 0);
  g_array_set_size (piles->discards, 0);
  AC_EACH_ENTITY (AcEntity, each, fork, &ac_uf_hand_kind)
    {
      AcUfHand *hand = ac_uf_edit_hand (fork, each->side);

      g_array_set_size (hand->cards, 0);
      g_array_set_size (hand->entered, 0);
      hand->owed = hand->plays = hand->discards = hand->cowers = hand->works_cpp = 0;
      hand->ending = false;
    }
}

void
ac_uf_deal_afresh (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  AcId attacker = ac_uf_attacker (world);

  gather (world);
  for (int card = 1; card <= ac_uf_deck_size (world); card++)
    g_array_append_val (edit_piles (world)->pile, card);
  edit_piles (world)->shuffles++;
  ac_uf_refill (umpire, attacker);
  ac_uf_refill (umpire, ac_uf_enemy (world, attacker));
}

static bool
deal (AcUmpire *umpire, const void *args, GError **error)
{
  if (ac_uf_table (umpire->world)->dealt)
    return ac_refuse (error, _ ("The cards have been dealt. They are dealt afresh only after a battle."));
  if (count_sides (umpire->world) != 2)
    return ac_refuse (error, _ ("The cards are dealt to two sides. Add them first."));
  ((AcUfTable *) ac_world_edit (umpire->world, ac_uf_table (umpire->world)))->dealt = true;
  ac_announce (umpire, N_ ("The cards are dealt"));
  ac_uf_deal_afresh (umpire);
  return true;
}

static const AcField no_fields[] = { { NULL } };

const AcCommand ac_uf_deal = { "upfront.deal", N_ ("Deal the Cards"), AC_RECORD (AcUfNumber, no_fields), deal };

static const AcChoice entered_choices[] = { AC_UF_TYPE_CHOICES, { "deck", N_ ("By its number") }, { NULL } };

/* clang-format off */
static const AcField enter_fields[] = {
  AC_REF (AcUfEnterArgs, side, N_("Side"), "side", AC_REQUIRED),
  { "type", N_("Card"), .type = AC_FIELD_CHOICE, .offset = offsetof (AcUfEnterArgs, face.type),
    .choices = entered_choices, .initial = AC_UF_N_TYPES },
  { "value", N_("Value"), .type = AC_FIELD_INT, .offset = offsetof (AcUfEnterArgs, face.value),
    .min = -AC_UF_MOST_VALUE, .max = AC_UF_MOST_VALUE },
  { "factors", N_("Factors Required"), .type = AC_FIELD_INT, .offset = offsetof (AcUfEnterArgs, face.factors),
    .max = AC_UF_MOST_FACTORS, .only_if = "type=fire" },
  AC_INT (AcUfEnterArgs, card, N_("Its number"), 0, AC_UF_MOST_CARDS, .help = N_("It may be 0 if the card is named above")),
  AC_INT (AcUfEnterArgs, instead, N_("In place of card"), 0, AC_UF_MOST_CARDS, .unlisted = true),
  { NULL },
};
/* clang-format on */

static bool
check_entry (const AcWorld *world, const AcUfEnterArgs *args, GError **error)
{
  const AcUfHand *hand = ac_uf_hand (world, args->side);

  if (args->instead && ac_uf_place_of (hand->cards, args->instead) < 0)
    return ac_refuse (error, _ ("Card %d is not in that hand."), args->instead);
  if (!args->instead && hand->owed == 0)
    return ac_refuse (error, _ ("No card is waiting to be entered for %s."), ac_side_name (world, args->side));
  if (args->card > ac_uf_deck_size (world))
    return ac_refuse (error, _ ("The deck has only %d cards."), ac_uf_deck_size (world));
  if (args->face.type == AC_UF_N_TYPES)
    return args->card || ac_refuse (error, _ ("Say what the card is, or give its number."));
  return ac_uf_face_check (args->face, error);
}

/* A card with no number stands in for one drawn at random, since a number chosen by its face would hint at which
 * the enemy holds. */
static bool
enter (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfEnterArgs *args = data;
  AcWorld *world = umpire->world;

  if (!check_entry (world, args, error))
    return false;
  if (args->instead)
    ac_uf_lay_down (world, args->side, args->instead);
  reshuffle_if_empty (umpire);

  g_autoptr (GArray) stand_in = ac_array_new (sizeof (int), NULL);
  if (!args->card)
    draw (umpire, args->side, 1, stand_in);

  int card = stand_in->len ? g_array_index (stand_in, int, 0) : args->card;
  if (!card
      || (args->card && !take_out (edit_piles (world)->pile, card) && !take_out (edit_piles (world)->discards, card)))
    return ac_refuse (error, _ ("That card is already in a hand, or its number was lent to one that had none. Name the "
                                "card instead, with 0 as its number."));

  AcUfHand *hand = ac_uf_edit_hand (world, args->side);
  g_array_append_val (hand->cards, card);
  hand->owed -= !args->instead;
  if (args->face.type != AC_UF_N_TYPES)
    *(AcUfEntered *) ac_records_add (&hand->entered, &ac_uf_entered_record) = (AcUfEntered){ card, args->face };

  g_autofree char *name = ac_uf_face_message (ac_uf_face (world, args->side, card));
  ac_tell (umpire, args->side, N_ ("Drawn: %s"), name);
  ac_log (umpire, N_ ("Drawn for %s: %s"), ac_side_name (world, args->side), name);
  return true;
}

const AcCommand ac_uf_enter = { "upfront.enter", N_ ("Enter the Card"), AC_RECORD (AcUfEnterArgs, enter_fields), enter,
                                .deed = true };

bool
ac_uf_piles_settle (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  guint sides = count_sides (world);

  if (sides < 2 && ac_uf_table (world)->dealt)
    {
      gather (world);
      ((AcUfTable *) ac_world_edit (world, ac_uf_table (world)))->dealt = false;
      AC_EACH_ENTITY (AcEntity, call, world, &ac_uf_call_kind)
        ac_world_delete (world, call->id);
    }
  return sides <= 2 || ac_refuse (error, _ ("This campaign is for two sides."));
}

static bool
count_cards (const GArray *cards, int *copies, int size, GError **error)
{
  AC_EACH (int, card, cards)
    if (*card > size)
      return ac_refuse (error, _ ("Card %d has been dealt, but the deck has only %d."), *card, size);
    else if (++copies[*card] > 1)
      return ac_refuse (error, _ ("Card %d is in two places."), *card);
  return true;
}

bool
ac_uf_piles_check (const AcWorld *world, GError **error)
{
  const AcUfPiles *piles = ac_world_only (world, &ac_uf_piles_kind);
  int size = ac_uf_deck_size (world);
  int copies[AC_UF_MOST_CARDS + 1] = { 0 };

  if (!ac_uf_table (world) || (!piles && !ac_desk (world)))
    return ac_fail_file (error, _ ("It has no cards."));
  if (ac_uf_table (world)->dealt && count_sides (world) != 2)
    return ac_fail_file (error, _ ("This campaign is for two sides."));
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (!ac_uf_hand (world, side->entity.id))
      return ac_fail_file (error, _ ("It has no hand for %s."), side->name);
    else if (!count_cards (ac_uf_hand (world, side->entity.id)->cards, copies, size, error))
      return false;
  if (!piles || !ac_uf_table (world)->dealt)
    return true;
  if (!count_cards (piles->pile, copies, size, error) || !count_cards (piles->discards, copies, size, error))
    return false;
  for (int card = 1; card <= size; card++)
    if (copies[card] == 0)
      return ac_refuse (error, _ ("Card %d of %d is not in the pile, the discards or a hand."), card, size);
  return true;
}
