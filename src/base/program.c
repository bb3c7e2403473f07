#include "base/program.h"

char *
ac_program_folder (const char *built, const char *moved, const char *installed, const char *proof)
{
  const char *const places[] = { built, moved };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *beside = program ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; beside && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (places[i], beside);
      g_autofree char *path = g_build_filename (folder, proof, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&folder);
    }
  return g_strdup (installed);
}
