#include "base/dice.h"

#include <sys/random.h>

int
ac_keyed_die (const char *secret, const char *key, int index, int faces)
{
  g_autofree char *text = g_strdup_printf ("%s#%d", key, index);
  g_autofree char *digest =
      g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) secret, strlen (secret), text, -1);

  /* Scaling, unlike a remainder, keeps a high roll high if an overruling changes the size of the die. */
  digest[8] = '\0';
  return 1 + (int) ((g_ascii_strtoull (digest, NULL, 16) * faces) >> 32);
}

char *
ac_random_secret (void)
{
  guchar bytes[32];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system has no source of random numbers");
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, bytes, sizeof bytes);
}

char *
ac_keyed_code (const char *secret, const char *key, int length)
{
  static const char letters[] = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
  char *code = g_malloc0 (length + 1);

  for (int i = 0; i < length; i++)
    code[i] = letters[ac_keyed_die (secret, key, i, sizeof letters - 1) - 1];
  return code;
}
