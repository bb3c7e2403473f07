/* Only five tags of the first directory are wanted, so they are looked up here: libtiff is kept out of the process that
 * holds the campaign. */
#include "formats/geo/georeference.h"

#include "base/language.h"

#include <math.h>

enum
{
  TYPE_SHORT = 3,
  TYPE_DOUBLE = 12,

  TAG_PIXEL_SCALE = 33550,
  TAG_TIE_POINTS = 33922,
  TAG_TRANSFORMATION = 34264,
  TAG_KEYS = 34735,
  TAG_KEY_NUMBERS = 34736,

  KEY_MODEL = 1024,
  KEY_RASTER = 1025,
  KEY_GEOGRAPHIC_SYSTEM = 2048,
  KEY_PROJECTED_SYSTEM = 3072,
  KEY_PROJECTION = 3074,
  KEY_METHOD = 3075,
  KEY_LINEAR_UNIT = 3076,
  KEY_ORIGIN_LONGITUDE = 3080,
  KEY_ORIGIN_LATITUDE = 3081,
  KEY_FALSE_EAST = 3082,
  KEY_FALSE_NORTH = 3083,
  KEY_SCALE = 3092,

  MODEL_GEOGRAPHIC = 2,
  RASTER_PIXEL_IS_POINT = 2,
  METHOD_TRANSVERSE_MERCATOR = 1,
  UNIT_FOOT = 9002,
  UNIT_SURVEY_FOOT = 9003,
  FIRST_UTM_PROJECTION = 16001,
  LAST_UTM_PROJECTION = 16160,
  FIRST_UTM_SYSTEM = 32601,
  FIRST_OTHER_MERIDIAN = 4801,
  LAST_OTHER_MERIDIAN = 4904,
};

typedef struct
{
  const guint8 *data;
  gsize length;
  bool big_endian;
  guint word; /* Bytes in an offset: 4, or 8 in a BigTIFF. */
} Tiff;

typedef struct
{
  guint64 start, count;
} Values;

/* Zero beyond the end of the file. */
static guint64
integer (const Tiff *tiff, guint64 at, guint size)
{
  guint64 value = 0;

  for (guint i = 0; at < tiff->length && size <= tiff->length - at && i < size; i++)
    value = value << 8 | tiff->data[at + (tiff->big_endian ? i : size - 1 - i)];
  return value;
}

static double
number (const Tiff *tiff, Values values, guint64 index)
{
  guint64 bits = index < values.count ? integer (tiff, values.start + 8 * index, 8) : 0;
  double value = 0;

  memcpy (&value, &bits, sizeof value);
  return value;
}

static Values
find_tag (const Tiff *tiff, guint tag, guint type)
{
  guint64 directory = integer (tiff, tiff->word, tiff->word);
  guint count_size = tiff->word == 8 ? 8 : 2;
  guint size = type == TYPE_DOUBLE ? 8 : 2;

  for (guint64 i = 0; i < MIN (integer (tiff, directory, count_size), G_MAXUINT16); i++)
    {
      guint64 entry = directory + count_size + i * (4 + 2 * tiff->word);
      Values values = { entry + 4 + tiff->word, integer (tiff, entry + 4, tiff->word) };

      if (integer (tiff, entry, 2) != tag || integer (tiff, entry + 2, 2) != type)
        continue;
      if (values.count > tiff->word / size)
        values.start = integer (tiff, values.start, tiff->word);
      if (values.start < tiff->length && values.count <= (tiff->length - values.start) / size)
        return values;
    }
  return (Values){ 0 };
}

/* The directory of keys is rows of four shorts under a heading: the key, the tag that holds it, a count and a value. */
static double
key (const Tiff *tiff, guint wanted, double otherwise)
{
  Values keys = find_tag (tiff, TAG_KEYS, TYPE_SHORT);

  for (guint64 row = 1; row < MIN (keys.count / 4, G_MAXUINT16); row++)
    {
      guint64 at = keys.start + 8 * row;
      guint64 value = integer (tiff, at + 6, 2);

      if (integer (tiff, at, 2) == wanted)
        return integer (tiff, at + 2, 2) == TAG_KEY_NUMBERS
                   ? number (tiff, find_tag (tiff, TAG_KEY_NUMBERS, TYPE_DOUBLE), value)
                   : (double) value;
    }
  return otherwise;
}

static int
code (const Tiff *tiff, guint wanted)
{
  double value = key (tiff, wanted, 0);

  return value > 0 && value <= G_MAXUINT16 ? (int) value : 0;
}

static AcCrs
read_system (const Tiff *tiff)
{
  int geographic = code (tiff, KEY_GEOGRAPHIC_SYSTEM);
  int projection = code (tiff, KEY_PROJECTION);
  int unit = code (tiff, KEY_LINEAR_UNIT);
  bool from_greenwich = geographic < FIRST_OTHER_MERIDIAN || geographic > LAST_OTHER_MERIDIAN;

  if (code (tiff, KEY_MODEL) == MODEL_GEOGRAPHIC
      || (!code (tiff, KEY_MODEL) && geographic && !code (tiff, KEY_PROJECTED_SYSTEM)))
    return from_greenwich ? AC_CRS_DEGREES : AC_CRS_UNSCALED;

  AcCrs crs = ac_crs_from_epsg (projection >= FIRST_UTM_PROJECTION && projection <= LAST_UTM_PROJECTION
                                    ? projection - FIRST_UTM_PROJECTION + FIRST_UTM_SYSTEM
                                    : code (tiff, KEY_PROJECTED_SYSTEM));
  crs.unit = unit == UNIT_FOOT ? 0.3048 : unit == UNIT_SURVEY_FOOT ? 1200.0 / 3937 : 1;
  if (crs.projection != AC_PROJECTION_NONE || code (tiff, KEY_METHOD) != METHOD_TRANSVERSE_MERCATOR || !from_greenwich)
    return crs;
  return (AcCrs){ AC_PROJECTION_TRANSVERSE_MERCATOR,
                  crs.unit,
                  key (tiff, KEY_ORIGIN_LONGITUDE, 0),
                  key (tiff, KEY_ORIGIN_LATITUDE, 0),
                  key (tiff, KEY_SCALE, 1),
                  key (tiff, KEY_FALSE_EAST, 0) * crs.unit,
                  key (tiff, KEY_FALSE_NORTH, 0) * crs.unit };
}

static bool
read_placing (const Tiff *tiff, AcGeoreference *found)
{
  Values matrix = find_tag (tiff, TAG_TRANSFORMATION, TYPE_DOUBLE);
  Values scale = find_tag (tiff, TAG_PIXEL_SCALE, TYPE_DOUBLE);
  Values tie = find_tag (tiff, TAG_TIE_POINTS, TYPE_DOUBLE);
  AcVec pixel = { 0, 0 };

  if (matrix.count >= 16)
    {
      found->across = (AcVec){ number (tiff, matrix, 0), number (tiff, matrix, 4) };
      found->down = (AcVec){ number (tiff, matrix, 1), number (tiff, matrix, 5) };
      found->corner = (AcVec){ number (tiff, matrix, 3), number (tiff, matrix, 7) };
    }
  else if (scale.count >= 2 && tie.count >= 6)
    {
      found->across = (AcVec){ number (tiff, scale, 0), 0 };
      found->down = (AcVec){ 0, -number (tiff, scale, 1) };
      found->corner = (AcVec){ number (tiff, tie, 3), number (tiff, tie, 4) };
      pixel = (AcVec){ number (tiff, tie, 0), number (tiff, tie, 1) };
    }
  else
    return false;

  if (code (tiff, KEY_RASTER) == RASTER_PIXEL_IS_POINT)
    pixel = (AcVec){ pixel.x + 0.5, pixel.y + 0.5 };
  found->corner.x -= pixel.x * found->across.x + pixel.y * found->down.x;
  found->corner.y -= pixel.x * found->across.y + pixel.y * found->down.y;
  return true;
}

bool
ac_geotiff_read (GBytes *bytes, AcGeoreference *georeference, GError **error)
{
  Tiff tiff = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  if (tiff.length < 16 || (memcmp (tiff.data, "II", 2) != 0 && memcmp (tiff.data, "MM", 2) != 0))
    return true;
  tiff.big_endian = tiff.data[0] == 'M';
  tiff.word = integer (&tiff, 2, 2) == '+' ? 8 : 4;
  if (code (&tiff, KEY_MODEL) || code (&tiff, KEY_GEOGRAPHIC_SYSTEM) || code (&tiff, KEY_PROJECTED_SYSTEM))
    georeference->crs = read_system (&tiff);
  georeference->placed |= read_placing (&tiff, georeference);
  return true;
}
