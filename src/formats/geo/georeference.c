#include "formats/geo/georeference.h"

#include "base/language.h"
#include "formats/text.h"
#include "formats/xml.h"

#include <math.h>

#define N_TERMS 6

static bool
read_terms (char *text, const char *separators, double terms[N_TERMS], GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, separators, 1000);
  int count = 0;

  for (char **word = words; *word && count <= N_TERMS; word++)
    {
      char *end = NULL;

      if (!**word)
        continue;

      /* Programs in a European locale write decimal commas. */
      double number = g_ascii_strtod (g_strdelimit (*word, ",", '.'), &end);
      if (count < N_TERMS && (*end || !isfinite (number)))
        return ac_fail_file (error, _ ("Its number %d is “%.20s”, which is not a number."), count + 1,
                             g_str_is_ascii (*word) ? *word : "?");
      if (count < N_TERMS)
        terms[count] = number;
      count++;
    }
  return count == N_TERMS || ac_fail_file (error, _ ("It should hold exactly six numbers."));
}

static bool
place (AcGeoreference *georeference, AcVec corner, AcVec across, AcVec down, GError **error)
{
  if (!isnormal (across.x * down.y - across.y * down.x))
    return ac_fail_file (error, _ ("It gives the pixels no size."));
  *georeference = (AcGeoreference){ georeference->crs, true, corner, across, down };
  return true;
}

bool
ac_world_file_read (GBytes *bytes, AcGeoreference *georeference, GError **error)
{
  g_autofree char *text = ac_text_decode (bytes);
  double t[N_TERMS] = { 0 };

  /* It gives the middle of the first pixel. */
  return read_terms (text, " \t\r\n\x1a", t, error)
         && place (georeference, (AcVec){ t[4] - (t[0] + t[2]) / 2, t[5] - (t[1] + t[3]) / 2 }, (AcVec){ t[0], t[1] },
                   (AcVec){ t[2], t[3] }, error);
}

bool
ac_prj_read (GBytes *bytes, AcGeoreference *georeference, GError **error)
{
  g_autofree char *text = ac_text_decode (bytes);

  georeference->crs = ac_crs_from_text (text);
  return true;
}

bool
ac_aux_xml_read (GBytes *bytes, AcGeoreference *georeference, GError **error)
{
  g_autoptr (xmlDoc) document = ac_xml_parse (bytes, error);

  if (!document)
    return false;

  g_autofree char *system = ac_xml_text (ac_xml_child (xmlDocGetRootElement (document), "SRS"));
  g_autofree char *transform = ac_xml_text (ac_xml_child (xmlDocGetRootElement (document), "GeoTransform"));
  double t[N_TERMS] = { 0 };

  if (system && *g_strstrip (system))
    georeference->crs = ac_crs_from_text (system);
  return !transform
         || (read_terms (transform, ", \t\r\n", t, error)
             && place (georeference, (AcVec){ t[0], t[3] }, (AcVec){ t[1], t[4] }, (AcVec){ t[2], t[5] }, error));
}

AcFix
ac_georeference_fix (const AcGeoreference *georeference, int width, int height)
{
  const AcCrs *crs = &georeference->crs;
  AcVec corner = ac_crs_to_plane (crs, georeference->corner);
  double across = width * crs->unit / crs->scale;
  double down = height * crs->unit / crs->scale;

  return (AcFix){ crs->projection,
                  remainder (crs->meridian, 360),
                  corner.x,
                  corner.y,
                  georeference->across.x * across,
                  georeference->across.y * across,
                  georeference->down.x * down,
                  georeference->down.y * down };
}
