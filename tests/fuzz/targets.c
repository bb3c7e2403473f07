#include "targets.h"

#include <glib/gstdio.h>

FuzzFunc *
fuzz_target (const char *name)
{
  static const struct
  {
    const char *name;
    FuzzFunc *run;
  } targets[] = {
    { "campaign", fuzz_campaign }, { "orders", fuzz_orders },     { "rules", fuzz_rules },
    { "forces", fuzz_forces },     { "overlays", fuzz_overlays }, { "characters", fuzz_characters },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_strcmp0 (targets[i].name, name) == 0)
      return targets[i].run;
  return NULL;
}

static char *scratch;

static void
empty (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      empty (path);
      g_remove (path);
    }
}

static void
remove_scratch (void)
{
  empty (scratch);
  g_rmdir (scratch);
}

const char *
fuzz_scratch (void)
{
  if (!scratch)
    {
      scratch = g_dir_make_tmp ("acetate-fuzz-XXXXXX", NULL);
      g_assert_nonnull (scratch);
      atexit (remove_scratch);
    }
  return scratch;
}
