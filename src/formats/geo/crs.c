#include "formats/geo/crs.h"

#include <math.h>

#define MOST_TEXT 20000
#define NUMBER "([-+]?[0-9.]+(?:e[-+]?[0-9]+)?)"

static const AcCrs web_mercator = { AC_PROJECTION_WEB_MERCATOR, 1, .scale = 1 };

static AcCrs
utm (int zone, bool south)
{
  return (AcCrs){ AC_PROJECTION_TRANSVERSE_MERCATOR, 1, zone * 6 - 183, 0, 0.9996, 500000, south ? 10000000 : 0 };
}

AcCrs
ac_crs_from_epsg (int code)
{
  static const struct
  {
    int base, first_zone, last_zone;
    bool south;
  } families[] = {
    { 32600, 1, 60 },        { 32700, 1, 60, true }, /* WGS 84 */
    { 25800, 28, 38 },                               /* ETRS89 */
    { 23000, 28, 38 },                               /* ED50 */
    { 26900, 1, 23 },                                /* NAD83 */
    { 26700, 1, 22 },                                /* NAD27 */
    { 28300, 48, 58, true },                         /* GDA94 */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    if (code >= families[i].base + families[i].first_zone && code <= families[i].base + families[i].last_zone)
      return utm (code - families[i].base, families[i].south);
  if (code == 3857 || code == 3785 || code == 900913 || code == 102100 || code == 102113)
    return web_mercator;
  if (code == 27700)
    return (AcCrs){ AC_PROJECTION_TRANSVERSE_MERCATOR, 1, -2, 49, 0.9996012717, 400000, -100000 };
  if ((code >= 4120 && code <= 4326) || code == 4979)
    return AC_CRS_DEGREES;
  return AC_CRS_OTHER;
}

static bool
has (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The number that the last match captures. */
static double
last_number (const char *text, const char *pattern, double otherwise)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 1);
      otherwise = g_ascii_strtod (number, NULL);
    }
  return otherwise;
}

static double
parameter (const char *text, const char *names, double otherwise)
{
  g_autofree char *pattern = g_strdup_printf ("PARAMETER\\s*\\[\\s*\"(?:%s)\"\\s*,\\s*" NUMBER, names);

  return last_number (text, pattern, otherwise);
}

static double
last_quantity (const char *text, const char *keyword, double otherwise)
{
  g_autofree char *pattern = g_strdup_printf ("\\b%s\\s*\\[\\s*\"[^\"]*\"\\s*,\\s*" NUMBER, keyword);

  return last_number (text, pattern, otherwise);
}

static AcCrs
projected (const char *text)
{
  AcCrs crs = AC_CRS_OTHER;

  crs.unit = last_quantity (text, "(?:LENGTH)?UNIT", 1);
  if (!(crs.unit > 0.1 && crs.unit <= 2000))
    return AC_CRS_UNSCALED;
  if (has (text, "Pseudo.?Mercator|Auxiliary.Sphere|Web.Mercator|Popular.Visuali"))
    crs.projection = AC_PROJECTION_WEB_MERCATOR;
  else if (has (text, "(PROJECTION|METHOD)\\s*\\[\\s*\"(Transverse.Mercator|Gauss.Kruger)\""))
    crs.projection = AC_PROJECTION_TRANSVERSE_MERCATOR;
  crs.meridian = parameter (text, "central_meridian|longitude of natural origin", 0);
  crs.origin_latitude = parameter (text, "latitude_of_origin|latitude of natural origin", 0);
  crs.scale = parameter (text, "scale_factor|scale factor at natural origin", 1);
  crs.false_east = parameter (text, "false.easting", 0) * crs.unit;
  crs.false_north = parameter (text, "false.northing", 0) * crs.unit;
  if (crs.projection == AC_PROJECTION_WEB_MERCATOR && crs.meridian != 0)
    crs.projection = AC_PROJECTION_NONE;
  return crs;
}

AcCrs
ac_crs_from_text (const char *text)
{
  g_autofree char *start = g_strndup (text, MOST_TEXT);
  bool from_greenwich = last_quantity (start, "PRIMEM", 0) == 0;

  if (has (start, "\\bPROJ(CS|CRS)\\s*\\["))
    {
      AcCrs crs = projected (start);

      crs.projection = from_greenwich ? crs.projection : AC_PROJECTION_NONE;
      return crs;
    }
  if (has (start, "\\bGEO(GCS|GCRS|DCRS)\\s*\\["))
    return from_greenwich ? AC_CRS_DEGREES : AC_CRS_UNSCALED;
  if (has (start, "CRS:?84"))
    return AC_CRS_DEGREES;

  double code = last_number (start, "EPSG[:/]+(?:[0-9.]+[:/])?([0-9]{4,6})\\b", 0);
  return code > 0 ? ac_crs_from_epsg ((int) code) : AC_CRS_UNSCALED;
}

AcVec
ac_crs_to_plane (const AcCrs *crs, AcVec coordinates)
{
  AcVec plane = { (coordinates.x * crs->unit - crs->false_east) / crs->scale,
                  (coordinates.y * crs->unit - crs->false_north) / crs->scale };

  if (crs->projection == AC_PROJECTION_TRANSVERSE_MERCATOR)
    plane.y +=
        ac_project (&(AcFix){ crs->projection, crs->meridian }, (AcLonLat){ crs->meridian, crs->origin_latitude }).y;
  return plane;
}

AcLonLat
ac_crs_to_globe (const AcCrs *crs, AcVec coordinates)
{
  return ac_unproject (&(AcFix){ crs->projection, crs->meridian }, ac_crs_to_plane (crs, coordinates));
}
