#include "base/language.h"

#include "base/program.h"
#include "config.h"

#include <locale.h>

#define MO_MAGIC 0x950412de
#define MO_HEADER_WORDS 5

static const char *const tags[AC_N_LANGUAGES] = { [AC_GERMAN] = "de", [AC_FRENCH] = "fr" };

/* From each text to its translation, which has any plural after its NUL. They are never freed. */
static GHashTable *catalogues[AC_N_LANGUAGES];
static char *contents[AC_N_LANGUAGES];
static _Thread_local AcLanguage spoken;

static char *
catalogue_folder (void)
{
  return ac_program_folder ("../../po", "../share/locale", AC_LOCALEDIR, "de/LC_MESSAGES/" GETTEXT_PACKAGE ".mo");
}

void
ac_languages_init (void)
{
  g_autofree char *folder = catalogue_folder ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

/* A compiled catalogue has two tables, of a length and an offset for each text and for each translation. */
static GHashTable *
read_catalogue (void)
{
  g_autofree char *folder = catalogue_folder ();
  g_autofree char *path = g_build_filename (folder, tags[spoken], "LC_MESSAGES/" GETTEXT_PACKAGE ".mo", NULL);
  GHashTable *catalogue = g_hash_table_new (g_str_hash, g_str_equal);
  gsize size = 0;

  if (!g_file_get_contents (path, &contents[spoken], &size, NULL))
    return catalogue;

  char *bytes = contents[spoken];
  const guint32 *words = (const guint32 *) (void *) bytes;
  gsize n_words = size / sizeof *words;
  for (gsize i = 0; n_words >= MO_HEADER_WORDS && words[0] == MO_MAGIC && i < words[2]; i++)
    {
      gsize text = words[3] / sizeof *words + 2 * i + 1;
      gsize translation = words[4] / sizeof *words + 2 * i + 1;

      if (MAX (text, translation) < n_words && MAX (words[text], words[translation]) < size)
        g_hash_table_insert (catalogue, bytes + words[text], bytes + words[translation]);
    }
  return catalogue;
}

static char *
look_up (const char *text)
{
  if (!tags[spoken])
    return NULL;
  if (g_once_init_enter (&catalogues[spoken]))
    g_once_init_leave (&catalogues[spoken], read_catalogue ());
  return *text ? g_hash_table_lookup (catalogues[spoken], text) : NULL;
}

AcLanguage
ac_language (void)
{
  return spoken;
}

AcLanguage
ac_language_speak (AcLanguage language)
{
  AcLanguage before = spoken;

  spoken = language;
  return before;
}

char *
ac_translate (const char *text)
{
  char *found = spoken ? look_up (text) : dgettext (NULL, text);

  if (found && found != text)
    return found;
  return strchr (text, '\004') ? strchr (text, '\004') + 1 : (char *) text;
}

char *
ac_translate_count (const char *one, const char *many, gulong count)
{
  if (!spoken)
    return dngettext (NULL, one, many, count);

  char *found = look_up (one);
  if (!found)
    return (char *) (count == 1 ? one : many);
  return count == 1 || (count == 0 && spoken == AC_FRENCH) ? found : found + strlen (found) + 1;
}

/* The locale of the language being spoken may not be installed, so the C library cannot be asked. */
char *
ac_format_date (GDateTime *date, const char *format)
{
  static const char *const months[][2] = {
    { N_ ("January"), N_ ("Jan") }, { N_ ("February"), N_ ("Feb") }, { NC_ ("month", "March"), N_ ("Mar") },
    { N_ ("April"), N_ ("Apr") },   { N_ ("May"), N_ ("May") },      { N_ ("June"), N_ ("Jun") },
    { N_ ("July"), N_ ("Jul") },    { N_ ("August"), N_ ("Aug") },   { N_ ("September"), N_ ("Sep") },
    { N_ ("October"), N_ ("Oct") }, { N_ ("November"), N_ ("Nov") }, { N_ ("December"), N_ ("Dec") },
  };
  const char *const *names = months[g_date_time_get_month (date) - 1];
  g_autoptr (GString) named = g_string_new (format);

  if (spoken)
    {
      g_string_replace (named, "%B", _ (names[0]), 0);
      g_string_replace (named, "%b", _ (names[1]), 0);
    }
  return g_date_time_format (date, named->str);
}

char *
ac_with_decimal_mark (char *text)
{
  for (char *c = text; spoken && c[0] && c[1]; c++)
    if (g_ascii_isdigit (c[0]) && strchr (".,", c[1]) && g_ascii_isdigit (c[2]))
      c[1] = spoken == AC_ENGLISH ? '.' : ',';
  return text;
}
