/* acetate-tiler PATH writes a picture's tile stream to standard output and exits with 0, or writes one sentence to
 * standard error and exits with 1. It is a program of its own so that a decoder's crash cannot harm a campaign. */
#include "base/language.h"
#include "tiler/format.h"
#include "tiler/pyramid.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define EXIT_USAGE 2

static GLogWriterOutput
discard_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  return G_LOG_WRITER_HANDLED;
}

/* Gives a descriptor for the real standard error, which is kept for the one sentence. */
static int
silence_libraries (void)
{
  int messages = dup (STDERR_FILENO);

  /* Under G_MESSAGES_DEBUG the log would even go to standard output, among the tiles. */
  g_log_set_writer_func (discard_log, NULL, NULL);
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR);

  /* Some libraries, such as Fontconfig, print for themselves. So do the sanitizers, which must be heard. */
#ifndef __SANITIZE_ADDRESS__
  int nowhere = open ("/dev/null", O_WRONLY);
  if (nowhere >= 0)
    {
      dup2 (nowhere, STDERR_FILENO);
      close (nowhere);
    }
#endif
  return messages;
}

static bool
start_libvips (const char *program, GError **error)
{
  if (VIPS_INIT (program) != 0)
    return ac_fail_file (error, _ ("The libvips library, which reads pictures, failed to start."));
  vips_cache_set_max (0);
  ac_format_restrict_loaders ();
  return true;
}

static bool
add_row (gpointer pyramid, int y, const guint8 *pixels)
{
  return ac_pyramid_add_row (pyramid, y, pixels);
}

static bool
write_tiles (const char *path, GError **error)
{
  g_autoptr (AcPicture) picture = ac_picture_open (path, error);

  if (picture == NULL)
    return false;

  AcPictureShape shape = ac_picture_shape (picture);
  g_autoptr (AcTileWriter) writer = ac_tile_writer_new (stdout, shape.width, shape.height);
  g_autoptr (AcPyramid) pyramid = ac_pyramid_new (shape, writer);
  return ac_picture_read (picture, add_row, pyramid, error) && ac_tile_writer_finish (writer, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  ac_languages_init ();

  if (argc == 3 && g_str_equal (argv[2], "--own-size"))
    ac_format_keep_drawing_size ();
  else if (argc != 2)
    {
      g_printerr ("%s\n", _ ("Usage: acetate-tiler PICTURE [--own-size] > TILES"));
      return EXIT_USAGE;
    }

  /* A reader cancels by closing the pipe, and may have handed down its own habit of ignoring that. */
  signal (SIGPIPE, SIG_DFL);

  int messages = silence_libraries ();
  if (start_libvips (argv[0], &error) && write_tiles (argv[1], &error))
    return EXIT_SUCCESS;

  /* Always UTF-8, whatever the locale, since another program reads it. */
  dprintf (messages, "%s\n", error->message);
  return EXIT_FAILURE;
}
