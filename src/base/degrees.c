#include "base/degrees.h"

#include "base/language.h"

#include <math.h>

#define NUMBER "([0-9]{1,3}(?:[.,][0-9]+)?)"
#define SIXTIETHS "([0-5]?[0-9](?:[.,][0-9]+)?)"
#define ANGLE                                                                                                          \
  "([-+−]?)" NUMBER "(?:\\s*[°º](?:\\s*" SIXTIETHS "\\s*['′’](?:\\s*" SIXTIETHS "\\s*(?:[\"″”]|''))?)?)?\\s*([NSEW]?)"
#define GROUPS_IN_ANGLE 5

typedef struct
{
  double degrees;
  char letter;
} Angle;

static double
number (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text ? g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL) : 0;
}

static Angle
read_angle (const GMatchInfo *match, int first)
{
  g_autofree char *sign = g_match_info_fetch (match, first);
  g_autofree char *written = g_match_info_fetch (match, first + 4);
  char letter = g_ascii_toupper (*written);
  double degrees = number (match, first + 1) + number (match, first + 2) / 60 + number (match, first + 3) / 3600;

  return (Angle){ (*sign && *sign != '+') || letter == 'S' || letter == 'W' ? -degrees : degrees, letter };
}

static bool
is_among (Angle angle, const char *letters)
{
  return angle.letter && strchr (letters, angle.letter);
}

bool
ac_lon_lat_parse (const char *text, AcLonLat *place, GError **error)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*" ANGLE "(?:[\\s,;/]+|(?<=[NSEW]))" ANGLE "\\s*$", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  /* In “39,5,77” either comma could be the decimal one. */
  if (g_regex_match_simple ("^\\s*[-+]?[0-9]+,[0-9]+,[0-9]+\\s*$", text, 0, 0)
      || !g_regex_match (regex, text, 0, &match))
    return ac_refuse (
        error, _ ("“%s” is not a latitude and a longitude. Write them as 39.83, -77.23 or as 39°50′N 77°14′W."), text);

  Angle first = read_angle (match, 1);
  Angle second = read_angle (match, 1 + GROUPS_IN_ANGLE);
  bool swapped = is_among (first, "EW") || is_among (second, "NS");
  Angle north = swapped ? second : first;
  Angle east = swapped ? first : second;

  *place = (AcLonLat){ east.degrees, north.degrees };
  return (!is_among (north, "EW") && !is_among (east, "NS") && fabs (north.degrees) <= 90 && fabs (east.degrees) <= 180)
         || ac_refuse (error,
                       _ ("“%s” is not on the Earth. Give a latitude of up to 90°, then a longitude of up to 180°."),
                       text);
}

char *
ac_lon_lat_text (AcLonLat place)
{
  char north[G_ASCII_DTOSTR_BUF_SIZE];
  char east[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf ("%s°%c %s°%c", g_ascii_formatd (north, sizeof north, "%.4f", fabs (place.latitude)),
                          place.latitude < 0 ? 'S' : 'N',
                          g_ascii_formatd (east, sizeof east, "%.4f", fabs (place.longitude)),
                          place.longitude < 0 ? 'W' : 'E');
}
