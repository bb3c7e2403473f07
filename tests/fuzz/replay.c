/* Gives each target its seeds and the inputs that once broke it, from inputs/TARGET. */
#include "targets.h"

static void
replay (gconstpointer path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (folder);
  char *contents = NULL;
  gsize size = 0;

  g_assert_nonnull (fuzz_target (name));
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));

  g_autoptr (GBytes) input = g_bytes_new_take (contents, size);
  fuzz_target (name) (input);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) targets = g_dir_open (INPUTS, 0, NULL);

  g_test_init (&argc, &argv, NULL);
  for (const char *target; targets && (target = g_dir_read_name (targets));)
    {
      g_autofree char *folder = g_build_filename (INPUTS, target, NULL);
      g_autoptr (GDir) inputs = g_dir_open (folder, 0, NULL);

      for (const char *input; (input = g_dir_read_name (inputs));)
        {
          g_autofree char *name = g_strdup_printf ("/fuzz/%s/%s", target, input);
          g_test_add_data_func_full (name, g_build_filename (folder, input, NULL), replay, g_free);
        }
    }
  return g_test_run ();
}
