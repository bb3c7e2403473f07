#include "formats/whole-file.h"

#include "base/language.h"

#include <errno.h>
#include <sys/stat.h>

static bool
check_file (const char *path, int most_megabytes, GError **error)
{
  struct stat status;

  if (stat (path, &status) != 0)
    return errno == ENOENT ? ac_fail_file (error, _ ("It does not exist; it may have been moved or renamed."))
                           : ac_fail_file (error, _ ("It cannot be opened (%s)."), g_strerror (errno));
  if (S_ISDIR (status.st_mode))
    return ac_fail_file (error, _ ("It is a folder; choose a file inside it."));
  if (!S_ISREG (status.st_mode))
    return ac_fail_file (error, _ ("It is a device or a pipe, not a file."));
  if (status.st_size == 0)
    return ac_fail_file (error, _ ("It is empty."));
  if (status.st_size > most_megabytes * (off_t) 1000000)
    return ac_fail_file (error, _ ("It is larger than the limit of %d MB."), most_megabytes);
  return true;
}

GBytes *
ac_read_whole_file (const char *path, int most_megabytes, GError **error)
{
  g_autoptr (GError) fault = NULL;
  char *contents = NULL;
  gsize length = 0;

  if (!check_file (path, most_megabytes, error))
    return NULL;
  if (g_file_get_contents (path, &contents, &length, &fault))
    return g_bytes_new_take (contents, length);
  if (g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_ACCES))
    (void) ac_fail_file (error, _ ("You do not have permission to read it."));
  else
    (void) ac_fail_file (error, "%s", fault->message);
  return NULL;
}
