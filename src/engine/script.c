/* Commands written a line each. */
#include "engine/engine-private.h"

int
ac_engine_each_line (AcEngine *engine, const char *script, AcRequestFunc run, GError **error)
{
  g_auto (GStrv) lines = g_regex_split_simple ("\r\n?|\n", script, G_REGEX_RAW, 0);
  g_autoptr (GString) command = g_string_new (NULL);
  int count = 0;

  for (int i = 0; lines[i]; i++)
    {
      /* As in a shell, a comment does not carry on to the next line. */
      if (command->len == 0 && *g_strchug (lines[i]) == '#')
        continue;
      g_string_append (command, g_strchomp (lines[i]));
      if (g_str_has_suffix (lines[i], " \\") && lines[i + 1])
        {
          g_string_truncate (command, command->len - 1);
          continue;
        }

      GError *cause = NULL;
      ac_autoboxed AcRequest *request = ac_request_from_line (command->str, &cause);
      if (cause || (request && !run (engine, request, &cause)))
        {
          g_propagate_prefixed_error (error, cause, _ ("Line %d: "), i + 1);
          return -1;
        }
      count += request != NULL;
      g_string_truncate (command, 0);
    }
  return count;
}

static int
run_lines (AcEngine *engine, gconstpointer script, GError **error)
{
  return ac_engine_each_line (engine, script, ac_engine_run, error);
}

int
ac_engine_run_script (AcEngine *engine, const char *script, GError **error)
{
  return ac_engine_run_together (engine, run_lines, script, error);
}
