#include "base/id.h"

#include "base/array.h"

AcId
ac_id_make (int scope, int serial)
{
  return ((AcId) scope << 32) | serial;
}

int
ac_id_serial (AcId id)
{
  return (int) (id & G_MAXINT32);
}

char *
ac_id_to_text (AcId id)
{
  return g_strdup_printf ("@%d.%d", (int) (id >> 32), ac_id_serial (id));
}

bool
ac_id_parse (const char *text, AcId *id)
{
  if (text[0] != '@')
    return false;

  g_auto (GStrv) parts = g_strsplit (text + 1, ".", 3);
  guint64 scope = 0;
  guint64 serial = 0;
  if (g_strv_length (parts) != 2 || !g_ascii_string_to_unsigned (parts[0], 10, 1, G_MAXINT32, &scope, NULL)
      || !g_ascii_string_to_unsigned (parts[1], 10, 0, G_MAXINT32, &serial, NULL))
    return false;
  *id = ac_id_make ((int) scope, (int) serial);
  return true;
}

bool
ac_ids_hold (const GArray *ids, AcId id)
{
  AC_EACH (AcId, each, ids)
    if (*each == id)
      return true;
  return false;
}
