#include "formats/zip.h"

#include "base/language.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

bool
ac_zip_matches (GBytes *bytes)
{
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  return length >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static bool
damaged (GError **error)
{
  return ac_fail_file (error, _ ("Its ZIP packing is damaged or incomplete."));
}

/* Stops at the member called `wanted`, or with none goes to the end, adding to `names`. */
static Archive *
walk (GBytes *zip, const char *wanted, GStrvBuilder *names, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();

  /* The directory at the end says what is there, so other members are never unpacked in passing. */
  archive_read_support_format_zip_seekable (archive);

  int status = archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  for (int count = 0; status == ARCHIVE_OK || status == ARCHIVE_WARN; count++)
    {
      struct archive_entry *entry = NULL;

      status = archive_read_next_header (archive, &entry);
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        break;
      if (count == AC_ZIP_MAX_MEMBERS)
        {
          (void) ac_fail_file (error, _ ("It has more than %d files packed in it."), AC_ZIP_MAX_MEMBERS);
          return NULL;
        }

      const char *name = archive_entry_pathname (entry);
      if (!name || archive_entry_filetype (entry) != AE_IFREG)
        continue;
      if (g_strcmp0 (name, wanted) == 0)
        {
          if (!archive_entry_is_encrypted (entry))
            return g_steal_pointer (&archive);
          (void) ac_fail_file (error, _ ("It is locked with a password; save a copy without one."));
          return NULL;
        }
      if (names)
        g_strv_builder_add (names, name);
    }

  g_autofree char *shown = wanted ? g_utf8_make_valid (wanted, -1) : NULL;
  if (status != ARCHIVE_EOF)
    damaged (error);
  else if (wanted)
    (void) ac_fail_file (error, _ ("It has no “%s” packed in it."), shown);
  else
    return g_steal_pointer (&archive);
  return NULL;
}

GStrv
ac_zip_list (GBytes *zip, GError **error)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (Archive) archive = walk (zip, NULL, names, error);

  return archive ? g_strv_builder_end (names) : NULL;
}

static bool
unpack (Archive *archive, GByteArray *contents, int most_megabytes, GError **error)
{
  guint8 block[65536];
  la_ssize_t length = 0;

  while ((length = archive_read_data (archive, block, sizeof block)) > 0)
    {
      if (contents->len + length > most_megabytes * (la_ssize_t) 1000000)
        return ac_fail_file (error, _ ("It unpacks to more than the limit of %d MB."), most_megabytes);
      g_byte_array_append (contents, block, (guint) length);
    }
  return length == 0 || damaged (error);
}

GBytes *
ac_zip_read (GBytes *zip, const char *name, int most_megabytes, GError **error)
{
  g_autoptr (Archive) archive = walk (zip, name, NULL, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();

  if (!archive || !unpack (archive, contents, most_megabytes, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}
