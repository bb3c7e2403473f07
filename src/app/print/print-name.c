#include "app/print/print-name.h"

#include "base/language.h"
#include "office/files.h"

#include <string.h>

/* The name is offered bare, so it should not start with a hyphen, which would pass for an option. */
static char *
safe_part (const char *text)
{
  return ac_office_safe_name (text ? text + strspn (text, ".-/ ") : "");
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
