#include "rules/syw/war.h"

#include "rules/syw/sighting.h"

static const AcChoice step_choices[] = {
  { "setup", N_ ("Setting up") },  { "efforts", N_ ("Orders") },
  { "scouting", N_ ("Scouting") }, { "marches", N_ ("Marches") },
  { "works", N_ ("Resupply") },    { "regrouping", N_ ("Reorganising") },
  { "contacts", N_ ("Contacts") }, { "drawing-up", N_ ("Drawing up") },
  { "reckoning", N_ ("Battles") }, { NULL },
};

static const AcChoice phase_choices[] = {
  { "setup", N_ ("Setting up") },
  { "orders", N_ ("Orders") },
  { "under-way", N_ ("Under way") },
  { NULL },
};

#define OPTION(member, label, text) AC_BOOL (AcSywOptions, member, label, .help = (text))

const AcField ac_syw_option_fields[] = {
  OPTION (capture_in_passing, N_ ("Capture squares in passing"), N_ ("Otherwise only where an army ends the turn")),
  OPTION (double_capitals, N_ ("Capitals are worth double"), N_ ("Choose this before the war begins")),
  OPTION (double_baselines, N_ ("Baseline squares are worth double"),
          N_ ("Otherwise only a player’s objective there is")),
  OPTION (pulses_as_ordered, N_ ("Set off by marches ordered"),
          N_ ("Otherwise an army’s first pulse depends on the marches that it passed")),
  OPTION (pass_through, N_ ("Enemies may swap squares"), N_ ("Otherwise they meet in one of the two")),
  OPTION (deduct_screen, N_ ("Deduct a screen from the scouts"),
          N_ ("Otherwise it is added to the D12, which makes a double harder")),
  OPTION (tire_each_turn, N_ ("Tiredness grows each turn"),
          N_ ("Otherwise it grows with each battle fought without resupply")),
  OPTION (lone_army_splits, N_ ("A lone army may split"), N_ ("Otherwise reorganising takes two armies")),
  OPTION (beaten_stay, N_ ("Beaten armies stay put"), N_ ("Otherwise they retreat one square")),
  OPTION (open_will, N_ ("Show the enemy’s National Will"), N_ ("It betrays what the enemy spends")),
  { NULL },
};

const AcRecord ac_syw_options_record = AC_RECORD (AcSywOptions, ac_syw_option_fields);

static const AcField war_fields[] = {
  AC_ENTITY_FIELDS,
  AC_CHOICE (AcSywWar, phase, N_ ("Phase"), phase_choices, AC_PUBLIC),
  AC_CHOICE (AcSywWar, step, N_ ("Step"), step_choices),
  AC_INT (AcSywWar, pulse, N_ ("Pulse"), 0, 4),
  AC_PART (AcSywWar, options, N_ ("Options"), AcSywOptions, &ac_syw_options_record, AC_PUBLIC),
  AC_SYW_SQUARES (AcSywWar, occupied, N_ ("Occupied squares"), AC_PUBLIC),
  AC_REF (AcSywWar, winner, N_ ("Winner"), "side", AC_PUBLIC, .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_syw_war_kind = { "syw.war", AC_SEEN_BY_ALL, AC_RECORD (AcSywWar, war_fields) };

static const AcField patrol_fields[] = {
  AC_REF (AcSywPatrol, unit, N_ ("Army"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_SYW_SQUARE (AcSywPatrol, square, N_ ("Square")),
  AC_CHOICE (AcSywPatrol, outcome, N_ ("Outcome"), ac_syw_outcome_choices),
  AC_INT (AcSywPatrol, modifier, N_ ("Modifier"), -9, 9),
  { NULL },
};

const AcRecord ac_syw_patrol_record = AC_RECORD (AcSywPatrol, patrol_fields);

static const AcField will_item = { "will", N_ ("National Will"), .type = AC_FIELD_INT, .min = -AC_SYW_MAX_WILL,
                                   .max = AC_SYW_MAX_WILL };

static const AcField power_fields[] = {
  AC_ENTITY_FIELDS,
  AC_CHOICE (AcSywPower, end, N_ ("End of the map"), ac_syw_land_choices, AC_PUBLIC),
  AC_INT (AcSywPower, will, N_ ("National Will"), -AC_SYW_MAX_WILL, AC_SYW_MAX_WILL, AC_OWNER),
  AC_LIST (AcSywPower, past_will, N_ ("Past National Will"), &will_item, AC_OWNER),
  AC_LIST (AcSywPower, shown_will, N_ ("National Will on show"), &will_item, AC_PUBLIC),
  AC_BOOL (AcSywPower, staffed, N_ ("The staff writes missing orders"), AC_OWNER),
  AC_BOOL (AcSywPower, deployed, N_ ("Deployed"), AC_OWNER),
  AC_RECORDS (AcSywPower, patrols, N_ ("Patrols"), &ac_syw_patrol_record),
  { NULL },
};

static bool
check_power (const void *entity, GError **error)
{
  const AcSywPower *power = entity;

  return (power->entity.side && power->end != AC_SYW_BORDER)
         || ac_refuse (error, _ ("A power needs a side and an end of the map."));
}

const AcKind ac_syw_power_kind = { "syw.power", AC_SEEN_BY_ALL, AC_RECORD (AcSywPower, power_fields), check_power };

static const AcField objective_fields[] = {
  AC_ENTITY_FIELDS,
  AC_SYW_SQUARE (AcSywObjective, square, N_ ("Square"), AC_PUBLIC),
  AC_INT (AcSywObjective, value, N_ ("Value"), 0, 999, AC_PUBLIC),
  AC_REF (AcSywObjective, placed_by, N_ ("Placed by"), "side", AC_PUBLIC),
  AC_REF (AcSywObjective, holder, N_ ("Holder"), "side", AC_PUBLIC, .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_syw_objective_kind = { "syw.objective", AC_SEEN_BY_ALL, AC_RECORD (AcSywObjective, objective_fields) };
const AcKind ac_syw_secret_objective_kind = { "syw.secret-objective", AC_SEEN_BY_OWNER,
                                              AC_RECORD (AcSywObjective, objective_fields) };

static const AcField flips_fields[] = { AC_ENTITY_FIELDS,
                                        AC_SYW_SQUARES (AcSywFlips, squares, N_ ("Squares"), AC_OWNER),
                                        { NULL } };

const AcKind ac_syw_flips_kind = { "syw.flips", AC_SEEN_BY_OWNER, AC_RECORD (AcSywFlips, flips_fields) };

const AcSywWar *
ac_syw_war (const AcWorld *world)
{
  return ac_world_only (world, &ac_syw_war_kind);
}

AcSywWar *
ac_syw_edit_war (AcWorld *fork)
{
  return ac_world_edit (fork, ac_syw_war (fork));
}

const AcSywPower *
ac_syw_power (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_syw_power_kind, offsetof (AcEntity, side), side);
}

const AcSywPower *
ac_syw_power_at (const AcWorld *world, AcSywLand end)
{
  AC_EACH_ENTITY (AcSywPower, power, world, &ac_syw_power_kind)
    if (power->end == end)
      return power;
  return NULL;
}

AcId
ac_syw_side_at (const AcWorld *world, AcSywLand end)
{
  const AcSywPower *power = ac_syw_power_at (world, end);

  return power ? power->entity.side : AC_NO_ID;
}

AcId
ac_syw_enemy (const AcWorld *world, AcId side)
{
  const AcSywPower *power = ac_syw_power (world, side);

  return power ? ac_syw_side_at (world, ac_syw_other_end (power->end)) : AC_NO_ID;
}

const char *
ac_syw_land_name (const AcWorld *world, AcSywLand land)
{
  AcId side = land == AC_SYW_BORDER ? AC_NO_ID : ac_syw_side_at (world, land);

  return side ? ac_side_name (world, side) : _ (ac_syw_land_choices[land].label);
}

bool
ac_syw_check_power (const AcWorld *world, AcId side, GError **error)
{
  return ac_syw_power (world, side)
         || ac_refuse (error, _ ("%s is not one of the two sides at war."), ac_side_name (world, side));
}

bool
ac_syw_is_occupied (const AcWorld *world, int square)
{
  return ac_syw_squares_hold (ac_syw_war (world)->occupied, square);
}

AcId
ac_syw_holder (const AcWorld *world, int square)
{
  AcSywLand land = ac_syw_square (ac_syw_grid (world), square)->land;

  if (land == AC_SYW_BORDER)
    return AC_NO_ID;
  return ac_syw_side_at (world, ac_syw_is_occupied (world, square) ? ac_syw_other_end (land) : land);
}

bool
ac_syw_is_friendly (const AcWorld *world, AcId side, int square)
{
  AcId holder = ac_syw_holder (world, square);

  return !holder || holder == side;
}

static const AcSywFlips *
flips_of (const AcWorld *world, AcId audience)
{
  return ac_world_find (world, &ac_syw_flips_kind, offsetof (AcEntity, side), audience);
}

bool
ac_syw_is_flipped (const AcWorld *world, AcId audience, int square)
{
  const AcSywFlips *flips = flips_of (world, audience);

  return flips && ac_syw_squares_hold (flips->squares, square);
}

void
ac_syw_set_flipped (AcWorld *fork, AcId audience, int square, bool flipped)
{
  if (flipped == ac_syw_is_flipped (fork, audience, square))
    return;

  const AcSywFlips *known = flips_of (fork, audience);
  AcSywFlips *flips = known ? ac_world_edit (fork, known) : ac_world_create (fork, &ac_syw_flips_kind, audience);
  ac_syw_squares_set (flips->squares, square, flipped);
}

GArray *
ac_syw_will_curve (const AcView *view, AcId side)
{
  const AcSywPower *power = ac_syw_power (view->world, side);

  if (view->audience != AC_REFEREE && view->audience != side)
    return g_array_copy (power->shown_will);

  GArray *curve = g_array_copy (power->past_will);
  return g_array_append_val (curve, power->will);
}
