#include "office/files.h"

#include "engine/keeping.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Two of these, and a little more, must fit in a file name. */
#define MAX_NAME_BYTES 90

AcEngine *
ac_office_new_campaign (const char *path, const AcSystem *system, const char *name, const char *seed, GError **error)
{
  return ac_engine_create (path, system, &(AcFounding){ name, seed }, error);
}

static GBytes *
sample_part (const AcSystem *system, const char *suffix)
{
  g_autofree char *path = g_strconcat ("/org/acetate/Acetate/samples/", system->id, suffix, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* The bytes are part of the program, so they outlast the stream. */
FILE *
ac_office_sample_tiles (const AcSystem *system)
{
  g_autoptr (GBytes) map = sample_part (system, ".tiles");

  return map ? fmemopen ((void *) g_bytes_get_data (map, NULL), g_bytes_get_size (map), "r") : NULL;
}

AcEngine *
ac_office_new_sample (const char *path, const AcSystem *system, const char *seed, GError **error)
{
  g_autoptr (GBytes) script = sample_part (system, ".script");
  g_autoptr (FILE) tiles = ac_office_sample_tiles (system);

  return ac_engine_create (
      path, system, &(AcFounding){ _ (system->sample_title), seed, tiles, g_bytes_get_data (script, NULL) }, error);
}

char *
ac_office_safe_name (const char *title)
{
  g_autofree char *start = g_strndup (title, MAX_NAME_BYTES);
  const char *end = NULL;

  g_utf8_validate (start, -1, &end);

  char *name = g_strdelimit (g_strndup (start, end - start), "/\\:*?\"<>|", '-');
  for (char *c = name; *c; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  if (*g_strstrip (name) == '.')
    *name = '-';
  return name;
}

char *
ac_office_file_title (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot && dot > name)
    *dot = '\0';
  return name;
}

char *
ac_office_free_path (const char *folder, const char *title, const char *suffix)
{
  g_autofree char *stem = ac_office_safe_name (title);

  for (int copy = 1;; copy++)
    {
      g_autofree char *name =
          copy == 1 && *stem ? g_strconcat (stem, suffix, NULL) : g_strdup_printf ("%s (%d)%s", stem, copy, suffix);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf info;

      /* A new campaign must not inherit the backups of one that was deleted. */
      if (g_lstat (path, &info) != 0 && !ac_campaign_has_keepsakes (path))
        return g_steal_pointer (&path);
    }
}

/* Going by the contents protects the open campaign under any of its names, and every other campaign too. */
bool
ac_office_is_database (const char *path)
{
  static const char magic[] = "SQLite format 3";
  char start[sizeof magic] = "";
  g_autoptr (FILE) file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;

  return file && fread (start, sizeof start, 1, file) == 1 && memcmp (start, magic, sizeof magic) == 0;
}

bool
ac_office_may_write (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  return !ac_office_is_database (path)
         || ac_refuse (error, _ ("“%s” is a campaign, and will not be written over. Choose another name."), name);
}

bool
ac_office_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return ac_office_may_write (path, error)
         && g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, FALSE,
                                     G_FILE_CREATE_NONE, NULL, NULL, error);
}

void
ac_office_blame_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  g_prefix_error (error, _ ("“%s” cannot be imported. "), name);
}
