#include "rules/piquet/supply/state.h"

#include "rules/piquet/supply/rulings.h"

const AcChoice ac_pq_give_up_choices[] = {
  { "evenly", N_ ("Fullest units") }, { "lowest", N_ ("Lowest class") }, { "infantry", N_ ("Infantry") },
  { "cavalry", N_ ("Cavalry") },      { "artillery", N_ ("Artillery") }, { NULL },
};

const AcChoice ac_pq_line_word_choices[] = {
  { "traced", N_ ("As traced") },
  { "open", N_ ("Held open") },
  { "cut", N_ ("Held cut") },
  { NULL },
};

const AcChoice ac_pq_want_choices[] = {
  { "fed", N_ ("No effect") },
  { "short", N_ ("Morale DOWN1") },
  { "starving", N_ ("Fire, melee and morale DOWN1") },
  { NULL },
};

#define STOCK(member, text, most)                                                                                      \
  AC_INT (AcPqLarder, member, text, AC_PQ_UNISSUED, most, .initial = AC_PQ_UNISSUED, AC_OWNER)
#define TURN(Type, member, text) AC_INT (Type, member, text, -1, G_MAXINT, .initial = -1, AC_OWNER)

static const AcField larder_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqLarder, unit, N_ ("Group"), "unit", AC_REQUIRED, AC_OWNER),
  STOCK (reloads, N_ ("Reload cards"), AC_PQ_MOST_RELOADS),
  STOCK (stores, N_ ("Stores"), AC_PQ_MOST_SUPPLY),
  STOCK (points, N_ ("Supply points"), AC_PQ_MOST_SUPPLY),
  AC_BOOL (AcPqLarder, cut, N_ ("Line cut"), AC_OWNER),
  TURN (AcPqLarder, cut_turn, N_ ("Cut on turn")),
  AC_CHOICE (AcPqLarder, line, N_ ("Line"), ac_pq_line_word_choices),
  AC_CHOICE (AcPqLarder, give_up, N_ ("Attrition falls on"), ac_pq_give_up_choices, AC_OWNER),
  AC_REF (AcPqLarder, first_to_go, N_ ("But first on"), "piquet.regiment", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_BOOL (AcPqLarder, forages, N_ ("Live off the land"), .initial = true, AC_OWNER),
  AC_INT (AcPqLarder, cards, N_ ("Supply cards"), 0, 99, AC_OWNER),
  TURN (AcPqLarder, marched_turn, N_ ("Last marched on turn")),
  AC_BOOL (AcPqLarder, land_bare, N_ ("The land is bare"), AC_OWNER),
  AC_INT (AcPqLarder, deadline, N_ ("Last battle turn with every reload"), 0, 99),
  AC_BOOL (AcPqLarder, mustered, N_ ("Mustered for battle"), AC_OWNER),
  AC_CHOICE (AcPqLarder, want, N_ ("Condition"), ac_pq_want_choices, AC_OWNER),
  AC_INT (AcPqLarder, battle_points, N_ ("Cost of the battle"), 0, AC_PQ_MOST_SUPPLY, AC_OWNER),
  { NULL },
};

static const AcField depot_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcPqDepot, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_POINT (AcPqDepot, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  AC_BOOL (AcPqDepot, marked, N_ ("Marked on the roads"), AC_OWNER),
  AC_INT (AcPqDepot, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY, AC_OWNER),
  AC_INT (AcPqDepot, cards, N_ ("Supply cards"), 0, 99, AC_OWNER),
  AC_BOOL (AcPqDepot, cut, N_ ("Line cut"), AC_OWNER),
  TURN (AcPqDepot, cut_turn, N_ ("Cut on turn")),
  { NULL },
};

static const AcField load_fields[] = {
  AC_REF (AcPqLoad, unit, N_ ("Group"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_REF (AcPqLoad, depot, N_ ("Depot"), "piquet.depot", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};
static const AcRecord load_record = AC_RECORD (AcPqLoad, load_fields);

static const AcField convoys_fields[] = {
  AC_ENTITY_FIELDS,
  TURN (AcPqConvoys, turn, N_ ("Turn")),
  AC_RECORDS (AcPqConvoys, loads, N_ ("Loads"), &load_record, AC_OWNER),
  AC_INT (AcPqConvoys, turned, N_ ("Cards turned"), 0, 9999, AC_OWNER),
  { NULL },
};

static const AcField land_fields[] = {
  AC_ENTITY_FIELDS,
  AC_POINT (AcPqLand, at, N_ ("Position"), AC_REQUIRED),
  AC_INT (AcPqLand, taken, N_ ("Taken"), -AC_PQ_MOST_SUPPLY, AC_PQ_MOST_SUPPLY),
  { NULL },
};

const AcKind ac_pq_larder_kind = { "piquet.larder", AC_SEEN_BY_OWNER, AC_RECORD (AcPqLarder, larder_fields) };
const AcKind ac_pq_depot_kind = { "piquet.depot", AC_SEEN_BY_OWNER, AC_RECORD (AcPqDepot, depot_fields) };
const AcKind ac_pq_convoys_kind = { "piquet.convoys", AC_SEEN_BY_OWNER, AC_RECORD (AcPqConvoys, convoys_fields) };
const AcKind ac_pq_land_kind = { "piquet.land", AC_SEEN_BY_REFEREE, AC_RECORD (AcPqLand, land_fields) };

bool
ac_pq_supply_is (const AcWorld *world, AcPqSupplyRule rule)
{
  return ac_pq_options (world)->supply == rule;
}

const AcPqLarder *
ac_pq_larder (const AcWorld *world, AcId unit)
{
  static AcPqLarder *unissued;
  const AcPqLarder *larder = ac_world_find (world, &ac_pq_larder_kind, offsetof (AcPqLarder, unit), unit);

  if (g_once_init_enter (&unissued))
    g_once_init_leave (&unissued, ac_entity_new (&ac_pq_larder_kind, AC_NO_ID));
  return larder ? larder : unissued;
}

AcPqLarder *
ac_pq_edit_larder (AcWorld *fork, AcId unit)
{
  const AcPqLarder *held = ac_pq_larder (fork, unit);
  AcPqLarder *larder = held->unit ? ac_world_edit (fork, held)
                                  : ac_world_create (fork, &ac_pq_larder_kind, ac_unit (fork, unit)->entity.side);

  larder->unit = unit;
  return larder;
}

bool
ac_pq_needs_supply (const AcWorld *world, const AcUnit *unit)
{
  return unit && unit->strength > 0 && ac_unit_is_on_map (world, unit);
}

static int
issued_or (int stock, int usual)
{
  return stock == AC_PQ_UNISSUED ? usual : stock;
}

int
ac_pq_reloads (const AcWorld *world, AcId unit)
{
  return issued_or (ac_pq_larder (world, unit)->reloads, ac_pq_supply_rules (world)->stock_reloads);
}

int
ac_pq_most_stores (const AcWorld *world, AcId unit)
{
  return ac_unit (world, unit)->strength * ac_pq_supply_rules (world)->stores_a_stand;
}

int
ac_pq_stores (const AcWorld *world, AcId unit)
{
  int most = ac_pq_most_stores (world, unit);

  return MIN (issued_or (ac_pq_larder (world, unit)->stores, most), most);
}

int
ac_pq_daily_upkeep (const AcWorld *world, AcId unit)
{
  AcPqUpkeepFacts facts = ac_pq_upkeep_facts (world, unit, 1);

  return ac_pq_upkeep_of (&facts);
}

int
ac_pq_points_in_hand (const AcWorld *world, AcId unit)
{
  /* However long a turn is, something must be left at the end of it. */
  int days = MAX (ac_pq_supply_rules (world)->days_in_hand, 2 * ac_pq_options (world)->days_a_turn);

  return MIN (days * ac_pq_daily_upkeep (world, unit), AC_PQ_MOST_SUPPLY);
}

int
ac_pq_supply_points (const AcWorld *world, AcId unit)
{
  int points = ac_pq_larder (world, unit)->points;

  return points == AC_PQ_UNISSUED ? ac_pq_points_in_hand (world, unit) : points;
}

void
ac_pq_add_points (AcWorld *fork, AcId unit, int points)
{
  int total = ac_pq_supply_points (fork, unit) + points;

  ac_pq_edit_larder (fork, unit)->points = CLAMP (total, 0, AC_PQ_MOST_SUPPLY);
}

char *
ac_pq_load_message (int points)
{
  return ac_message_count (AC_PLURAL ("%d supply point", "%d supply points"), points);
}
