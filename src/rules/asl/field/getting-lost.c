#include "rules/asl/army.h"
#include "rules/asl/element.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/hazards.h"
#include "rules/asl/operation.h"
#include "rules/gurps/gurps.h"

#include <math.h>

#define N_BEARINGS 8

typedef struct
{
  AcBand band; /* What the roll was missed by. */
  int minutes, metres;
} Row;

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_INT (Row, minutes, N_ ("Minutes lost"), 0, AC_DAY),
  AC_INT (Row, metres, N_ ("Metres astray"), 0, 100000),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_lost_table = {
  "asl.lost-margins",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  ac_table_check_bands,
  .title = N_ ("Getting Lost"),
  .advice = N_ ("From and To are the margin by which the roll failed. A critical failure takes the last row.")
};

typedef struct
{
  int orienteering, iq;
  bool night, poor_visibility, home;
  int march_metres;
  int modifier;
} Facts;

typedef struct
{
  int minutes, metres;
  unsigned bearing;
} Straying;

static const AcChoice bearing_choices[N_BEARINGS + 1] = {
  { "north", N_ ("north") }, { "north-east", N_ ("north-east") },
  { "east", N_ ("east") },   { "south-east", N_ ("south-east") },
  { "south", N_ ("south") }, { "south-west", N_ ("south-west") },
  { "west", N_ ("west") },   { "north-west", N_ ("north-west") },
};

static const AcField fact_fields[] = {
  AC_INT (Facts, orienteering, N_ ("Orienteering"), 1, AC_MAX_SKILL, .initial = 12),
  AC_INT (Facts, iq, N_ ("IQ"), 1, AC_MAX_SKILL, .initial = 10),
  AC_BOOL (Facts, night, N_ ("Marching by night")),
  AC_BOOL (Facts, poor_visibility, N_ ("Mist, fog or snow")),
  AC_BOOL (Facts, home, N_ ("In its home country")),
  AC_INT (Facts, march_metres, N_ ("Length of the march in metres"), 0, AC_MAX_METRES, .initial = 5000),
  AC_INT (Facts, modifier, N_ ("Other modifiers"), -20, 20),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (Straying, minutes, N_ ("Minutes lost"), 0, AC_DAY),
  AC_INT (Straying, metres, N_ ("Metres astray"), 0, 100000),
  AC_CHOICE (Straying, bearing, N_ ("Astray to the"), bearing_choices),
  { NULL },
};

static void
rule_on_way (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  Straying *straying = result;
  bool by_skill = facts->orienteering >= facts->iq;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, by_skill ? N_ ("Orienteering") : N_ ("IQ"), MAX (facts->orienteering, facts->iq));
  ac_test_add (ruling, facts->night ? N_ ("By night") : N_ ("By daylight"), facts->night ? -1 : +2);
  ac_test_add_if (ruling, facts->poor_visibility, N_ ("Poor visibility"), -2);
  ac_test_add_if (ruling, facts->home, N_ ("Home country"), +2);
  ac_test_add (ruling, N_ ("Other modifiers"), facts->modifier);

  AcSuccessRoll roll = ac_gurps_roll (ruling);
  if (roll.success)
    return;

  const Row *row = ac_table_band (ruling->tables, &ac_lost_table, roll.critical ? G_MAXINT : -roll.margin);
  straying->minutes = row->minutes;
  straying->metres = MIN (row->metres, facts->march_metres);
  if (straying->metres > 0)
    {
      ac_test_begin (ruling, ac_term (N_ ("Which way")));
      straying->bearing = ac_test_roll (ruling, 1, N_BEARINGS) - 1;
    }
}

static char *
verdict (const void *facts, const void *result)
{
  const Straying *straying = result;
  g_autofree char *delay = ac_message_delay (straying->minutes);
  g_autofree char *distance = ac_message_distance (straying->metres);
  const char *bearing = ac_choice_term (bearing_choices, straying->bearing);

  if (straying->metres > 0 && straying->minutes > 0)
    return ac_message (N_ ("Loses %s, and will end up %s to the %s"), delay, distance, bearing);
  if (straying->metres > 0)
    return ac_message (N_ ("Will end up %s to the %s"), distance, bearing);
  return straying->minutes > 0 ? ac_message (N_ ("Loses %s"), delay) : ac_message (N_ ("Finds its way"));
}

static char *
bracket (const void *facts, const void *result)
{
  const Straying *straying = result;

  return straying->metres > 0    ? ac_message (N_ ("Wrong place"))
         : straying->minutes > 0 ? ac_message (N_ ("Delayed"))
                                 : verdict (facts, result);
}

const AcRulingType ac_lost_ruling = {
  "asl.getting-lost",
  N_ ("Finding the way (house rule)"),
  N_ ("A commander who is no player’s character rolls 3d6 against the better of his Orienteering and IQ. A near miss "
      "costs time, and a bad one makes him take another place for his objective."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Straying, result_fields),
  rule_on_way,
  verdict,
  bracket,
};

static void
lead_astray (AcUmpire *umpire, const AcOrder *order, const Straying *straying)
{
  AcGoing *going = ac_going_edit (umpire->world, order->unit);
  AcVec extent = ac_ground_extent (&ac_current_map (umpire->world)->ground);
  double angle = 2 * G_PI * straying->bearing / N_BEARINGS;

  g_array_set_size (going->astray, 0);
  g_array_append_vals (going->astray, order->route->data, order->route->len);

  AcPoint *end = &g_array_index (going->astray, AcPoint, going->astray->len - 1);
  g_autofree char *meant = ac_whereabouts (umpire->world, *end);
  AcVec wrong = { end->x + straying->metres * sin (angle), end->y - straying->metres * cos (angle) };

  *end = ac_vec_round ((AcVec){ CLAMP (wrong.x, 0, extent.x), CLAMP (wrong.y, 0, extent.y) });

  g_autofree char *where = ac_whereabouts (umpire->world, *end);
  ac_detail (umpire, N_ ("%s is lost, and will take %s for %s"), ac_unit (umpire->world, order->unit)->name, where,
             meant);
}

void
ac_find_the_way (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcUnit *marcher = ac_unit (world, unit);
  const AcOrder *order = ac_order (world, unit);
  AcWeather weather = ac_operation (world)->weather;
  Facts facts = {
    .orienteering = ac_element (world, unit)->troops.orienteering,
    .iq = ac_element (world, unit)->troops.iq,
    .night = !ac_is_daylight (&ac_operation (world)->daylight, ac_march_start (world, order)),
    .poor_visibility = weather == AC_MIST || weather == AC_FOG || weather == AC_SNOW,
    .home = ac_army (world, marcher->entity.side)->home,
    .march_metres = (int) MIN (ac_route_length (marcher->at, order->route), AC_MAX_METRES),
  };
  Straying straying;

  ac_rule (umpire, &ac_lost_ruling, (AcAbout){ unit }, &facts, &straying);
  if (straying.metres == 0 && straying.minutes == 0)
    ac_umpire_wave_through (umpire);
  if (straying.metres > 0)
    lead_astray (umpire, order, &straying);
  if (straying.minutes > 0)
    {
      g_autofree char *delay = ac_message_delay (straying.minutes);

      ac_delay_march (world, unit, straying.minutes);
      ac_tell (umpire, unit, N_ ("%s has missed its way, and loses %s"), marcher->name, delay);
      ac_detail (umpire, N_ ("%s has missed its way, and loses %s"), marcher->name, delay);
    }
}
