#include "rules/upfront/cards/deck.h"

#include "rules/asl/army.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/ground.h"

const AcChoice ac_uf_type_choices[] = { AC_UF_TYPE_CHOICES, { NULL } };

const AcChoice ac_uf_quality_choices[] = {
  { "squads", N_ ("As most of its squads") },
  { "conscript", N_ ("Conscript") },
  { "regular", N_ ("Regular") },
  { "elite", N_ ("Elite") },
  { NULL },
};

static const AcField face_fields[] = {
  AC_CHOICE (AcUfFace, type, N_ ("Card"), ac_uf_type_choices),
  AC_INT (AcUfFace, value, N_ ("Value"), -AC_UF_MOST_VALUE, AC_UF_MOST_VALUE),
  AC_INT (AcUfFace, factors, N_ ("Factors Required"), 0, AC_UF_MOST_FACTORS),
  { NULL },
};

const AcRecord ac_uf_face_record = AC_RECORD (AcUfFace, face_fields);

enum
{
  SPLIT_SUIT
};

static const AcChoice suit_choices[] = {
  { "split", N_ ("Split") },
  { "fire", N_ ("Fire") },
  { "terrain", N_ ("Terrain") },
  { "movement", N_ ("Movement") },
  { "rally", N_ ("Rally") },
  { "concealed", N_ ("Concealed") },
  { "smoke", N_ ("Smoke") },
  { "sniper", N_ ("Sniper") },
  { "wire", N_ ("Wire") },
  { "hero", N_ ("Hero") },
  { NULL },
};

typedef struct
{
  unsigned suit;
  AcUfType type;
  int value, factors;
  GArray *nations;
  AcUfType other;
  int other_value, other_factors;
  GArray *other_nations;
} Row;

static const AcField nation_item = { "nation", N_ ("Nation"), .type = AC_FIELD_TEXT };

static const AcField row_fields[] = {
  AC_CHOICE (Row, suit, N_ ("Suit"), suit_choices),
  AC_CHOICE (Row, type, N_ ("Card"), ac_uf_type_choices),
  AC_INT (Row, value, N_ ("Value"), -AC_UF_MOST_VALUE, AC_UF_MOST_VALUE),
  AC_INT (Row, factors, N_ ("Factors Required"), 0, AC_UF_MOST_FACTORS),
  AC_LIST (Row, nations, N_ ("Only for"), &nation_item, .help = N_ ("If empty, for every nation")),
  AC_CHOICE (Row, other, N_ ("Otherwise"), ac_uf_type_choices),
  AC_INT (Row, other_value, N_ ("Its value"), -AC_UF_MOST_VALUE, AC_UF_MOST_VALUE),
  AC_INT (Row, other_factors, N_ ("Its factors"), 0, AC_UF_MOST_FACTORS),
  AC_LIST (Row, other_nations, N_ ("And that only for"), &nation_item, .help = N_ ("For the rest it is a Cower")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField deck_fields[] = AC_TABLE_FIELDS (&row_record);

static AcUfFace
first_face (const Row *row)
{
  return (AcUfFace){ row->type, row->value, row->factors };
}

static AcUfFace
second_face (const Row *row)
{
  return (AcUfFace){ row->other, row->other_value, row->other_factors };
}

static bool
check_deck (const void *table, GError **error)
{
  int number = 0;

  AC_EACH (Row, row, ((const AcTable *) table)->rows)
    {
      number++;
      if (!ac_uf_face_check (first_face (row), error) || !ac_uf_face_check (second_face (row), error))
        {
          g_prefix_error (error, _ ("Card %d: "), number);
          return false;
        }
    }
  return (number > 0 && number <= AC_UF_MOST_CARDS)
         || ac_refuse (error, _ ("A deck has from 1 to %d cards."), AC_UF_MOST_CARDS);
}

const AcKind ac_uf_deck_table = {
  "upfront.deck",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, deck_fields),
  check_deck,
  .title = N_ ("The Deck"),
  .advice =
      N_ ("Each suit has as many cards as in Up Front, but the values are approximate. A card’s number is its row. "
          "Cards can be added or removed only before the deal.")
};

static const AcChoice cower_choices[] = {
  { "count", N_ ("As any discard") },
  { "always", N_ ("Always, and not counted") },
  { "idle", N_ ("Only with no play") },
  { NULL },
};

static const AcField habit_fields[] = {
  AC_TEXT (AcUfHabits, nation, N_ ("Nation"), AC_REQUIRED),
  AC_CHOICE (AcUfHabits, quality, N_ ("Quality"), ac_uf_quality_choices, .initial = AC_UF_REGULAR),
  AC_INT (AcUfHabits, hand, N_ ("Hand"), 1, AC_UF_LARGEST_HAND, .initial = 5),
  AC_INT (AcUfHabits, idle_discards, N_ ("Discards with no play"), 0, 99),
  AC_INT (AcUfHabits, busy_discards, N_ ("Discards after play"), 0, 99),
  AC_INT (AcUfHabits, most_plays, N_ ("After no more plays than"), 0, 99),
  AC_CHOICE (AcUfHabits, cowers, N_ ("Cowers are discarded"), cower_choices),
  AC_BOOL (AcUfHabits, free_moves, N_ ("Movement and terrain are no play")),
  AC_BOOL (AcUfHabits, free_rally, N_ ("Rally 1 is no play")),
  AC_BOOL (AcUfHabits, free_snipers, N_ ("Snipers are no discard")),
  AC_TEXT (AcUfHabits, splits_as, N_ ("Reads Split cards as")),
  AC_TEXT (AcUfHabits, radios_as, N_ ("Reads Radios as")),
  AC_BOOL (AcUfHabits, any_mobile_split, N_ ("Uses any Split Movement or Concealment")),
  AC_BOOL (AcUfHabits, house, N_ ("Partly a house rule")),
  { NULL },
};
static const AcRecord habit_record = AC_RECORD (AcUfHabits, habit_fields);
static const AcField hands_fields[] = AC_TABLE_FIELDS (&habit_record);

static bool
check_hands (const void *table, GError **error)
{
  return ac_length (((const AcTable *) table)->rows) > 0 || ac_refuse (error, _ ("It needs at least one row."));
}

const AcKind ac_uf_hands_table = {
  "upfront.hands",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, hands_fields),
  check_hands,
  .title = N_ ("National Hands"),
  .advice = N_ ("A quality with no row uses its nation’s regular row, and a nation with none uses the first. "
                "99 means any number.")
};

int
ac_uf_deck_size (const AcWorld *world)
{
  return (int) ac_table_rows (world, &ac_uf_deck_table)->len;
}

bool
ac_uf_is_terrain (AcUfType type)
{
  return type >= AC_UF_BRUSH && type <= AC_UF_STREAM;
}

bool
ac_uf_is_cower (AcUfType type)
{
  return type == AC_UF_COWER || type == AC_UF_MINEFIELD;
}

bool
ac_uf_face_check (AcUfFace face, GError **error)
{
  if (face.type == AC_UF_FIRE && (face.value < 1 || face.factors < 1))
    return ac_refuse (error, _ ("A Fire card needs a Fire value and Factors Required of 1 or more."));
  if (face.type == AC_UF_RALLY && face.value < 1)
    return ac_refuse (error, _ ("A Rally card needs a value of 1 or more."));
  return face.type != AC_UF_CONCEALMENT || face.value != 0
         || ac_refuse (error, _ ("A Concealment card needs a value."));
}

char *
ac_uf_face_figure (AcUfFace face)
{
  if (face.type == AC_UF_FIRE)
    return g_strdup_printf ("%d/%d", face.value, face.factors);
  if (face.type == AC_UF_RALLY)
    return g_strdup_printf ("%d", face.value);
  if (face.type == AC_UF_CONCEALMENT || ac_uf_is_terrain (face.type))
    return g_strdup_printf ("%s%d", face.value ? "−" : "", abs (face.value));
  return g_strdup ("");
}

char *
ac_uf_face_message (AcUfFace face)
{
  g_autofree char *figure = ac_uf_face_figure (face);

  return g_strconcat (ac_choice_term (ac_uf_type_choices, face.type), *figure ? " " : "", figure, NULL);
}

static AcUfQuality
quality_of (const AcWorld *world, AcId side)
{
  if (ac_uf_hand (world, side)->quality != AC_UF_BY_SQUADS)
    return ac_uf_hand (world, side)->quality;

  AcQuality squads = ac_uf_side_quality (world, side);
  return squads == AC_ELITE ? AC_UF_ELITE : squads == AC_CONSCRIPT ? AC_UF_CONSCRIPT : AC_UF_REGULAR;
}

const AcUfHabits *
ac_uf_habits (const AcWorld *world, AcId side)
{
  const AcArmy *army = ac_army (world, side);
  const AcUfHabits *found = &g_array_index (ac_table_rows (world, &ac_uf_hands_table), AcUfHabits, 0);
  AcUfQuality quality = quality_of (world, side);

  AC_EACH_ROW_OF (AcUfHabits, row, world, &ac_uf_hands_table, army && army->nation ? army->nation : "")
  {
    if (row->quality == quality)
      return row;
    if (row->quality == AC_UF_REGULAR)
      found = row;
  }
  return found;
}

static bool
can_read (const AcUfHabits *habits, const Row *row, AcUfType type, const GArray *nations)
{
  const char *reader = type == AC_UF_RADIO       ? habits->radios_as
                       : row->suit == SPLIT_SUIT ? habits->splits_as
                                                 : habits->nation;

  if (row->suit == SPLIT_SUIT && habits->any_mobile_split && (type == AC_UF_MOVEMENT || type == AC_UF_CONCEALMENT))
    return true;
  AC_EACH (char *, nation, nations)
    if (ac_has_text (reader) && ac_has_text (*nation) && ac_same_name (*nation, reader))
      return true;
  return ac_length (nations) == 0;
}

AcUfFace
ac_uf_face (const AcWorld *world, AcId side, int card)
{
  AC_EACH (AcUfEntered, entered, ac_uf_hand (world, side)->entered)
    if (entered->card == card)
      return entered->face;
  if (card < 1 || card > ac_uf_deck_size (world))
    return (AcUfFace){ AC_UF_COWER };

  const Row *row = &g_array_index (ac_table_rows (world, &ac_uf_deck_table), Row, card - 1);
  if (ac_length (row->nations) == 0)
    return first_face (row);

  const AcUfHabits *habits = ac_uf_habits (world, side);
  if (can_read (habits, row, row->type, row->nations))
    return first_face (row);
  return can_read (habits, row, row->other, row->other_nations) ? second_face (row) : (AcUfFace){ AC_UF_COWER };
}
