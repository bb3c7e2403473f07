#include "office/sidecars.h"

#include "base/language.h"
#include "formats/whole-file.h"

#include <math.h>

#define MOST_MEGABYTES 4

/* No map in metres lies so near its origin with pixels so fine. */
#define COARSEST_DEGREES 1

static char *
find_beside (const char *stem, const char *const *endings)
{
  for (const char *const *ending = endings; *ending; ending++)
    for (int upper = false; upper <= true; upper++)
      {
        g_autofree char *cased = upper ? g_ascii_strup (*ending, -1) : g_ascii_strdown (*ending, -1);
        g_autofree char *path = g_strconcat (stem, cased, NULL);

        if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
          return g_steal_pointer (&path);
      }
  return NULL;
}

static bool
read_beside (const char *stem, const char *const *endings, AcGeoreferenceReader *read, AcGeoreference *georeference,
             GError **error)
{
  g_autofree char *path = find_beside (stem, endings);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = path ? ac_read_whole_file (path, MOST_MEGABYTES, &cause) : NULL;

  if (!path || (bytes && read (bytes, georeference, &cause)))
    return true;

  g_autofree char *name = g_filename_display_basename (path);
  return ac_fail_file (error, _ ("“%s”, beside the picture, should give its position. %s Mend it or move it away."),
                       name, cause->message);
}

/* A picture that cannot be opened is left for the tiler to explain. */
static bool
read_tags (const char *path, AcGeoreference *georeference, GError **error)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) bytes = file ? g_mapped_file_get_bytes (file) : NULL;

  return !bytes || ac_geotiff_read (bytes, georeference, error);
}

static bool
looks_like_degrees (const AcGeoreference *found)
{
  return fabs (found->corner.x) <= 360 && fabs (found->corner.y) <= 90 + COARSEST_DEGREES
         && fabs (found->corner.x) + fabs (found->corner.y) > 0
         && hypot (found->across.x, found->across.y) < COARSEST_DEGREES;
}

bool
ac_office_read_georeference (const char *picture_path, AcGeoreference *georeference, GError **error)
{
  const char *dot = strrchr (picture_path, '.');
  const char *ending = dot && dot[1] && !strchr (dot, G_DIR_SEPARATOR) ? dot : "";
  g_autofree char *stem = g_strndup (picture_path, strlen (picture_path) - strlen (ending));
  g_autofree char *brief =
      *ending ? g_strdup_printf (".%c%cw", ending[1], ending[strlen (ending) - 1]) : g_strdup (".wld");
  g_autofree char *full = g_strconcat (*ending ? ending : ".", "w", NULL);

  /* A drawing has no pixels of its own for a world file to measure. */
  *georeference = (AcGeoreference){ 0 };
  if (g_ascii_strcasecmp (ending, ".svg") == 0 || g_ascii_strcasecmp (ending, ".pdf") == 0)
    return true;

  /* As in GDAL, each overrules those before it. */
  if (!read_beside (stem, (const char *[]){ brief, full, ".wld", NULL }, ac_world_file_read, georeference, error)
      || !read_beside (stem, (const char *[]){ ".prj", NULL }, ac_prj_read, georeference, error)
      || !read_tags (picture_path, georeference, error)
      || !read_beside (picture_path, (const char *[]){ ".aux.xml", NULL }, ac_aux_xml_read, georeference, error))
    return false;
  if (!ac_crs_is_named (&georeference->crs))
    georeference->crs = looks_like_degrees (georeference) ? AC_CRS_DEGREES : AC_CRS_OTHER;
  return true;
}
