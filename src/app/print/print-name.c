#include "app/print/print-name.h"

#include "base/language.h"

#include <string.h>

/* Two parts and an extension stay within the usual limit of 255 bytes. */
#define LONGEST_PART 110

static char *
safe_part (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
  GString *part = g_string_new (NULL);

  /* A leading dot would hide the file, and a leading hyphen would pass for an option. */
  for (const char *at = valid + strspn (valid, ".-/ "); *at && part->len < LONGEST_PART; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character))
        g_string_append_c (part, ' ');
      else
        g_string_append_unichar (part, strchr ("/\\:*?\"<>|", *at) ? '_' : character);
    }
  return g_strchomp (g_string_free (part, FALSE));
}

char *
ac_print_name (const GPtrArray *documents)
{
  const AcDocument *first = documents->pdata[0];
  g_autofree char *title = safe_part (first->title);
  g_autofree char *copy = safe_part (documents->len == 1 ? first->copy : NULL);

  /* Translators: the file name for a printed sheet that has no title. */
  return g_strconcat (*title ? title : _ ("Sheet"), *copy ? " - " : "", copy, NULL);
}
