#include "model/unit.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/hazards.h"

typedef enum
{
  ROLL,
  FALSE_ALARM,
  BRIDGE_OUT,
  BLOCKED_ROAD,
  NARROW_STREETS,
  BREAKDOWN,
  OTHER,
  NOTHING
} Mishap;

#define MISHAPS                                                                                                        \
  { "roll", N_ ("Roll for it") }, { "false-alarm", N_ ("False alarm") }, { "bridge-out", N_ ("Bridge out") },          \
      { "blocked-road", N_ ("Blocked road") }, { "narrow-streets", N_ ("Narrow streets") },                            \
      { "breakdown", N_ ("Breakdown") },                                                                               \
  {                                                                                                                    \
    "other", N_ ("Something else")                                                                                     \
  }

static const AcChoice asked_choices[] = { MISHAPS, { NULL } };
static const AcChoice mishap_choices[] = { MISHAPS, { "nothing", N_ ("Nothing") }, { NULL } };

static const char *const stories[NOTHING] = {
  [FALSE_ALARM] = N_ ("The point men took cover from an ambush that was not there"),
  [BRIDGE_OUT] = N_ ("A bridge on the route is down"),
  [BLOCKED_ROAD] = N_ ("The road is choked with carts and wreckage"),
  [NARROW_STREETS] = N_ ("The vehicles cannot get through the streets, and must go round"),
  [BREAKDOWN] = N_ ("A vehicle has broken down at the head of the column"),
  [OTHER] = N_ ("The column is held up"),
};

typedef struct
{
  AcBand band;
  Mishap mishap;
  int minutes;
  bool vehicles;
} Row;

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_CHOICE (Row, mishap, N_ ("What happens"), mishap_choices),
  AC_INT (Row, minutes, N_ ("Minutes lost"), 0, AC_DAY),
  AC_BOOL (Row, vehicles, N_ ("Only with vehicles")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_mishap_table = {
  "asl.mishaps",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  ac_table_check_bands,
  .title = N_ ("Unforeseen Circumstances"),
  .advice = N_ (
      "The die has as many faces as the table. An element on foot stops short of the last rows that need vehicles.")
};

typedef struct
{
  bool vehicles, daily;
} Facts;

typedef struct
{
  Mishap mishap;
  int minutes;
} Happening;

static const AcField fact_fields[] = {
  AC_BOOL (Facts, vehicles, N_ ("It has vehicles")),
  AC_BOOL (Facts, daily, N_ ("First see whether anything happens")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (Happening, mishap, N_ ("What happens"), mishap_choices, .initial = NOTHING),
  AC_INT (Happening, minutes, N_ ("Minutes lost"), 0, AC_DAY),
  { NULL },
};

static void
rule_on_mishap (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  const GArray *rows = ac_table_rows (ruling->tables, &ac_mishap_table);
  int faces = 2;

  if (facts->daily)
    {
      ac_test_begin (ruling, NULL);
      ac_test_show (ruling, N_ ("Something happens on"), "%d", 1);
      if (ac_test_roll (ruling, 1, 6) > 1)
        return;
    }

  /* An element on foot rolls a die that stops short of the last rows, which need vehicles. */
  AC_EACH (Row, row, rows)
    if (facts->vehicles || !row->vehicles)
      faces = CLAMP (row->band.to, 2, 100);
  ac_test_begin (ruling, ac_term (N_ ("What happens")));

  const Row *row = ac_table_band (ruling->tables, &ac_mishap_table, ac_test_roll (ruling, 1, faces));
  if (facts->vehicles || !row->vehicles)
    *(Happening *) result = (Happening){ row->mishap, row->minutes };
}

static bool
is_nothing (const Happening *happening)
{
  return happening->mishap == NOTHING || happening->mishap == ROLL;
}

static char *
verdict (const void *facts, const void *result)
{
  const Happening *happening = result;
  g_autofree char *delay = ac_message_delay (happening->minutes);

  return is_nothing (happening) ? ac_message (N_ ("Nothing happens"))
                                : ac_message (N_ ("%s: %s"), ac_choice_term (mishap_choices, happening->mishap), delay);
}

const AcRulingType ac_mishap_ruling = {
  "asl.unforeseen",
  N_ ("Unforeseen circumstances (house rule)"),
  N_ ("A roll on the table of mishaps says what holds up a march, and for how long. Troops on foot are spared those "
      "that need vehicles."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Happening, result_fields),
  rule_on_mishap,
  verdict,
};

static Happening
roll (AcUmpire *umpire, AcId unit, bool daily)
{
  Happening happening;

  ac_rule (umpire, &ac_mishap_ruling, (AcAbout){ unit },
           &(Facts){ ac_element_has_vehicles (umpire->world, unit), daily }, &happening);
  return happening;
}

/* Gives the line that the element was told. */
static char *
befall (AcUmpire *umpire, AcId unit, const Happening *happening, const char *words)
{
  const char *name = ac_unit (umpire->world, unit)->name;
  const char *story = ac_has_text (words) ? words : ac_term (stories[happening->mishap]);
  g_autofree char *delay = ac_message_delay (happening->minutes);
  char *line = happening->minutes > 0 ? ac_message (N_ ("%s loses %s: %s"), name, delay, story)
                                      : ac_message (N_ ("%s: %s"), name, story);

  ac_delay_march (umpire->world, unit, happening->minutes);
  ac_umpire_take_news (umpire, unit, g_strdup (line));
  return line;
}

void
ac_risk_mishap (AcUmpire *umpire, AcId unit)
{
  Happening happening = roll (umpire, unit, true);

  if (is_nothing (&happening))
    ac_umpire_wave_through (umpire);
  else
    ac_umpire_take_detail (umpire, befall (umpire, unit, &happening, NULL));
}

typedef struct
{
  AcId unit;
  Mishap what;
  char *words;
  bool own_delay;
  int minutes;
} Args;

static const AcField arg_fields[] = {
  AC_REF (Args, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_CHOICE (Args, what, N_ ("What happens"), asked_choices),
  AC_TEXT (Args, words, N_ ("In your own words"), .help = N_ ("What its commander is told, in place of the usual")),
  AC_BOOL (Args, own_delay, N_ ("Set the delay yourself"), .help = N_ ("Otherwise it comes from the house table")),
  AC_INT (Args, minutes, N_ ("Minutes lost"), 0, AC_DAY, .only_if = "own_delay=true"),
  { NULL },
};

static void
suggest_delay (const AcWorld *world, void *data)
{
  Args *args = data;

  args->own_delay = args->minutes > 0;
  args->minutes = AC_HOUR;
}

static Happening
look_up (const AcWorld *world, Mishap mishap)
{
  const GArray *rows = ac_table_rows (world, &ac_mishap_table);

  AC_EACH (Row, row, rows)
    if (row->mishap == mishap)
      return (Happening){ mishap, row->minutes };
  return (Happening){ mishap };
}

static bool
give_mishap (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);

  if (!ac_unit_is_on_map (umpire->world, unit) || !ac_order (umpire->world, args->unit))
    return ac_refuse (error, _ ("%s has no march to hold up. Put it on the map and give it orders first."), unit->name);
  if (args->what == OTHER && !ac_has_text (args->words))
    return ac_refuse (error, _ ("Say in your own words what happens to %s."), unit->name);

  Happening happening = args->what == ROLL ? roll (umpire, args->unit, false) : look_up (umpire->world, args->what);
  if (args->own_delay)
    happening.minutes = args->minutes;
  if (is_nothing (&happening))
    ac_log (umpire, N_ ("Nothing holds up %s"), unit->name);
  else
    ac_umpire_take_log (umpire, befall (umpire, args->unit, &happening, args->words));
  return true;
}

const AcCommand ac_asl_mishap = {
  "asl.mishap",   N_ ("Unforeseen Circumstance"), AC_RECORD (Args, arg_fields), give_mishap, suggest_delay,
  .adds_up = true
};
