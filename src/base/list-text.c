#include "base/list-text.h"

void
ac_list_add (GString *list, const char *separator, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  ac_list_take (list, separator, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
ac_list_take (GString *list, const char *separator, char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
  g_free (item);
}
