#include "app/desk/passphrase.h"

#include "app/forms/widgets.h"

static char *
hash (AcRoom *room, const char *text)
{
  const char *salt = g_object_get_data (G_OBJECT (room), "passphrase-salt");
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  return g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) salt, strlen (salt), composed, -1);
}

bool
ac_passphrase_is_set (AcRoom *room)
{
  return g_object_get_data (G_OBJECT (room), "passphrase-hash") != NULL;
}

void
ac_passphrase_set (AcRoom *room, const char *text)
{
  g_object_set_data_full (G_OBJECT (room), "passphrase-salt", g_uuid_string_random (), g_free);
  g_object_set_data_full (G_OBJECT (room), "passphrase-hash", hash (room, text), g_free);
}

bool
ac_passphrase_matches (AcRoom *room, const char *text)
{
  g_autofree char *given = hash (room, text);

  return g_str_equal (given, g_object_get_data (G_OBJECT (room), "passphrase-hash"));
}

GtkWidget *
ac_passphrase_entry_new (const char *name)
{
  return ac_named (g_object_new (GTK_TYPE_PASSWORD_ENTRY, "placeholder-text", name, "activates-default", TRUE, NULL),
                   name);
}
