/* Scenarios saved by ORBAT Mapper. Its groups are folders and not formations, so they become notes. */
#include "formats/loose-json.h"
#include "formats/orbat/cells.h"

#include <math.h>

#define SIDC_DIGITS 20

typedef struct
{
  AcCells *cells;
  const char *side, *group;
  gint64 start;
  int row;
  int states;
} Reader;

/* By the start of a land unit's entity code in APP-6(D) and MIL-STD-2525D, the longest first. */
static const struct
{
  const char *code;
  AcSymbol symbol;
} land_units[] = {
  { "121102", AC_SYMBOL_MECHANISED_INFANTRY },
  { "121104", AC_SYMBOL_MOTORISED_INFANTRY },
  { "121105", AC_SYMBOL_MECHANISED_INFANTRY },
  { "121101", AC_SYMBOL_MARINE },
  { "120501", AC_SYMBOL_ARMOURED_RECON },
  { "130301", AC_SYMBOL_SELF_PROPELLED_ARTILLERY },
  { "1100", AC_SYMBOL_HEADQUARTERS },
  { "1110", AC_SYMBOL_SIGNALS },
  { "1204", AC_SYMBOL_ANTI_TANK },
  { "1205", AC_SYMBOL_ARMOUR },
  { "1211", AC_SYMBOL_INFANTRY },
  { "1213", AC_SYMBOL_CAVALRY },
  { "1301", AC_SYMBOL_ANTI_AIRCRAFT },
  { "1303", AC_SYMBOL_ARTILLERY },
  { "1307", AC_SYMBOL_ROCKET_ARTILLERY },
  { "1308", AC_SYMBOL_MORTAR },
  { "1407", AC_SYMBOL_ENGINEER },
  { "1613", AC_SYMBOL_MEDICAL },
  { "1634", AC_SYMBOL_SUPPLY },
  { "1636", AC_SYMBOL_TRANSPORT },
};

static int
two_digits (const char *digits)
{
  return (digits[0] - '0') * 10 + digits[1] - '0';
}

static bool
is_land_unit (const char *sidc)
{
  return strspn (sidc, "0123456789") >= SIDC_DIGITS && two_digits (sidc + 4) == 10;
}

static const char *
symbol_of (const char *sidc)
{
  for (gsize i = 0; is_land_unit (sidc) && i < G_N_ELEMENTS (land_units); i++)
    if (g_str_has_prefix (sidc + 10, land_units[i].code))
      return ac_symbol_choices[land_units[i].symbol].name;
  return *sidc ? ac_symbol_choices[AC_SYMBOL_UNKNOWN].name : "";
}

/* The echelons run from 11, a team, to 18, a brigade; and on from 21, a division. */
static const char *
size_of (const char *sidc)
{
  int echelon = is_land_unit (sidc) ? two_digits (sidc + 8) : 0;
  int size = echelon >= 11 && echelon <= 18   ? AC_SIZE_TEAM + echelon - 11
             : echelon >= 21 && echelon <= 26 ? MIN (AC_SIZE_DIVISION + echelon - 21, AC_SIZE_ARMY)
                                              : AC_SIZE_NONE;

  return *sidc ? ac_size_choices[size].name : "";
}

/* Milliseconds, which is one of the ways that a time is written. */
static gint64
time_of (JsonObject *object, const char *name)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (ac_loose_text (object, name), utc);
  double number = ac_loose_number (object, name, 0);

  return time ? g_date_time_to_unix (time) * 1000 : (gint64) CLAMP (number, -1e15, 1e15);
}

/* Where it last was by the start of the scenario, or else where it first appears. */
static JsonArray *
starting_place (Reader *reader, JsonObject *unit)
{
  JsonArray *place = ac_loose_array (unit, "location");
  gint64 when = place ? G_MININT64 : G_MAXINT64;

  AC_EACH_OBJECT (state, unit, "state")
    {
      gint64 time = time_of (state, "t");

      reader->states++;
      if (!ac_loose_array (state, "location"))
        continue;
      if (when > reader->start ? time < when : time >= when && time <= reader->start)
        {
          place = ac_loose_array (state, "location");
          when = time;
        }
    }
  return place;
}

static char *
degrees (JsonArray *place, guint index)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double number = place && json_array_get_length (place) >= 2
                      ? ac_loose_node_number (json_array_get_element (place, index), NAN)
                      : NAN;

  return fabs (number) <= 360 ? g_strdup (g_ascii_formatd (text, sizeof text, "%.7f", number)) : NULL;
}

static double
personnel (JsonObject *unit, bool on_hand)
{
  double total = 0;

  AC_EACH_OBJECT (kind, unit, "personnel")
    {
      double count = ac_loose_number (kind, "count", 0);
      total += on_hand ? ac_loose_number (kind, "onHand", count) : count;
    }
  return MAX (total, 0);
}

/* A unit that has lost everyone has a strength of 0, but one that lists nobody has none. */
static char *
strength_text (JsonObject *unit, bool on_hand)
{
  return personnel (unit, true) + personnel (unit, false) > 0 ? g_strdup_printf ("%.0f", personnel (unit, on_hand))
                                                              : NULL;
}

static char *
notes_of (const Reader *reader, JsonObject *unit, int depth)
{
  const char *description = ac_loose_text (unit, "description");
  g_autofree char *group = depth == 1 && *reader->group ? g_strdup_printf (_ ("Group: %s"), reader->group) : NULL;
  g_autofree char *notes = g_strconcat (group ? group : "", "\n", description, NULL);

  if (g_utf8_strlen (notes, -1) <= AC_MAX_PROSE)
    return g_steal_pointer (&notes);
  ac_remark (reader->cells->remarks, _ ("The description in row %d was cut to %d characters."), reader->row,
             AC_MAX_PROSE);
  return g_utf8_substring (notes, 0, AC_MAX_PROSE);
}

static bool
add_units (Reader *reader, JsonObject *holder, int depth, GError **error)
{
  AC_EACH_OBJECT (unit, holder, "subUnits")
    {
      reader->row++;

      const char *name = ac_loose_text (unit, *ac_loose_text (unit, "name") ? "name" : "shortName");
      JsonArray *place = starting_place (reader, unit);
      g_autofree char *level = g_strdup_printf ("%d", depth);
      g_autofree char *longitude = degrees (place, 0);
      g_autofree char *latitude = degrees (place, 1);
      g_autofree char *strength = strength_text (unit, true);
      g_autofree char *full = strength_text (unit, false);
      g_autofree char *notes = notes_of (reader, unit, depth);
      const char *sidc = ac_loose_text (unit, "sidc");
      const char *row[] = {
        reader->side,   *name ? name : _ ("Unnamed"),
        level,          symbol_of (sidc),
        size_of (sidc), strength,
        full,           longitude,
        latitude,       notes,
      };

      if (!ac_cells_add_row (reader->cells, reader->row, row, G_N_ELEMENTS (row), error)
          || !add_units (reader, unit, depth + 1, error))
        return false;
    }
  return true;
}

static bool
add_sides (Reader *reader, JsonObject *scenario, GError **error)
{
  if (!ac_loose_array (scenario, "sides"))
    return ac_fail_file (error, _ ("It is JSON, but not a scenario from ORBAT Mapper: it has no sides."));
  AC_EACH_OBJECT (side, scenario, "sides")
    {
      reader->side = *ac_loose_text (side, "name") ? ac_loose_text (side, "name") : _ ("Unnamed");
      AC_EACH_OBJECT (group, side, "groups")
        {
          reader->group = ac_loose_text (group, "name");
          if (!add_units (reader, group, 1, error))
            return false;
        }
      reader->group = "";
      if (!add_units (reader, side, 1, error))
        return false;
    }
  if (reader->states > 0)
    ac_remark (reader->cells->remarks,
               ngettext ("Its timeline has %d entry, of which only a starting position is read.",
                         "Its timeline has %d entries, of which only the starting positions are read.", reader->states),
               reader->states);
  return true;
}

AcCells *
ac_cells_from_orbat_mapper (const char *text, GError **error)
{
  const char *headings[] = {
    _ ("Side"),     _ ("Name"),          _ ("Depth"),     _ ("Type"),     _ ("Size"),
    _ ("Strength"), _ ("Full strength"), _ ("Longitude"), _ ("Latitude"), _ ("Notes"),
  };
  g_autoptr (JsonObject) scenario = ac_json_parse_object (text, error);
  g_autoptr (AcCells) cells = ac_cells_new ();

  cells->made_up = true;
  return scenario && ac_cells_add_row (cells, 0, headings, G_N_ELEMENTS (headings), error)
                 && add_sides (&(Reader){ cells, .start = time_of (scenario, "startTime") }, scenario, error)
             ? g_steal_pointer (&cells)
             : NULL;
}
