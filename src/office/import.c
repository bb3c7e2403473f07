#include "office/import.h"

#include "base/program.h"
#include "config.h"
#include "engine/pictures.h"
#include "office/sidecars.h"
#include "rules/core/core.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <glib/gstdio.h>

#define TILER "acetate-tiler"

/* A nameless file, which vanishes when it is closed. */
static FILE *
open_scratch (GError **error)
{
  g_autofree char *path = NULL;
  int fd = g_file_open_tmp ("acetate-XXXXXX", &path, error);

  if (fd < 0)
    return NULL;
  g_unlink (path);
  return fdopen (fd, "w+b");
}

static bool
no_room (GError **error)
{
  return ac_fail_file (error, _ ("There is no room for the map’s tiles in the temporary folder: %s."),
                       g_strerror (errno));
}

static bool
spool (FILE *from, FILE *to, AcProgressFunc progress, gpointer data, GError **error)
{
  int width = 0;
  int height = 0;

  if (!ac_tile_stream_read_header (from, &width, &height, error))
    return false;
  if (!ac_tile_stream_write_header (to, width, height))
    return no_room (error);
  for (int done = 0, total = ac_tile_count (width, height);; done++)
    {
      g_autoptr (GBytes) jpeg = NULL;
      AcTileAddress address;

      if (progress)
        progress ((double) done / total, data);
      if (!ac_tile_stream_read_tile (from, &address, &jpeg, error))
        return false;
      if (!jpeg)
        return ac_tile_stream_write_end (to) || no_room (error);
      if (!ac_tile_stream_write_tile (to, address, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg)))
        return no_room (error);
    }
}

static void
stop_tiler (GCancellable *cancellable, gpointer tiler)
{
  g_subprocess_force_exit (tiler);
}

static bool
read_tiles (GSubprocess *tiler, FILE *scratch, AcProgressFunc progress, gpointer data, GError **error)
{
  GInputStream *pipe = g_subprocess_get_stdout_pipe (tiler);
  g_autoptr (FILE) tiles = fdopen (dup (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (pipe))), "rb");

  g_input_stream_close (pipe, NULL, NULL);
  return tiles ? spool (tiles, scratch, progress, data, error) : no_room (error);
}

static bool
run_tiler (const char *picture_path, bool as_map, FILE *scratch, GCancellable *cancellable, AcProgressFunc progress,
           gpointer data, GError **error)
{
  g_autofree char *folder = ac_program_folder ("../tiler", "../libexec", AC_LIBEXECDIR, TILER);
  g_autofree char *program = g_build_filename (folder, TILER, NULL);
  g_autofree char *absolute = g_canonicalize_filename (picture_path, NULL);
  g_autoptr (GSubprocess) tiler = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                                    error, program, absolute, NULL);
  if (!tiler)
    return false;

  gulong handler = cancellable ? g_cancellable_connect (cancellable, G_CALLBACK (stop_tiler), tiler, NULL) : 0;
  g_autoptr (GError) fault = NULL;
  bool spooled = read_tiles (tiler, scratch, progress, data, &fault);
  char complaint[1000] = "";

  g_input_stream_read_all (g_subprocess_get_stderr_pipe (tiler), complaint, sizeof complaint - 1, NULL, NULL, NULL);
  g_input_stream_close (g_subprocess_get_stderr_pipe (tiler), NULL, NULL);
  g_subprocess_wait (tiler, NULL, NULL);
  g_cancellable_disconnect (cancellable, handler);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return false;
  if (spooled)
    return true;

  g_autofree char *cause = g_strstrip (g_utf8_make_valid (complaint, -1));
  g_autofree char *name = g_filename_display_basename (picture_path);
  return ac_fail_file (error,
                       as_map ? _ ("“%s” cannot be used as a map. %s") : _ ("“%s” cannot be used as a picture. %s"),
                       name, *cause ? cause : fault->message);
}

FILE *
ac_office_decode_picture (const char *picture_path, GCancellable *cancellable, GError **error)
{
  g_autoptr (FILE) scratch = open_scratch (error);

  if (!scratch || !run_tiler (picture_path, false, scratch, cancellable, NULL, NULL, error))
    return NULL;
  if (fseek (scratch, 0, SEEK_SET) == 0)
    return g_steal_pointer (&scratch);
  no_room (error);
  return NULL;
}

AcPictureArgs *
ac_picture_request_args (const AcRequest *request)
{
  AcPictureArgs *args = ac_boxed_new (&ac_map_use_picture.args);

  ac_record_from_text (&ac_map_use_picture.args, args, request->args, NULL);
  return args;
}

void
ac_picture_request_amend (AcRequest *request, const AcPictureArgs *how)
{
  ac_autoboxed AcPictureArgs *args = ac_picture_request_args (request);
  AcPictureArgs amended = {
    args->picture, args->width_px, args->height_px, args->fix, how->from, how->to, how->afresh
  };

  ac_take_text (&request->args, ac_record_to_text (&ac_map_use_picture.args, &amended));
}

/* A position that the map would refuse is found before the picture is stored. */
static bool
fit_georeference (const AcGeoreference *georeference, const char *picture_path, FILE *tiles, AcFix *fix, GError **error)
{
  g_autofree char *name = g_filename_display_basename (picture_path);
  int width = 0;
  int height = 0;

  if (!georeference->placed || georeference->crs.unit == 0)
    return true;
  if (fseek (tiles, 0, SEEK_SET) != 0)
    return no_room (error);
  if (!ac_tile_stream_read_header (tiles, &width, &height, error))
    return false;
  *fix = ac_georeference_fix (georeference, width, height);
  return (ac_record_check (&ac_fix_record, fix, NULL) && ac_fix_suits_picture (fix, width, height))
         || ac_fail_file (error,
                          _ ("“%s” cannot be used as a map. The position given in it or beside it is not on the Earth. "
                             "Check its projection, or use a copy that has no position."),
                          name);
}

AcRequest *
ac_office_import_map (const char *campaign_path, const char *picture_path, GCancellable *cancellable,
                      AcProgressFunc progress, gpointer data, GError **error)
{
  /* Going by way of a scratch file holds the campaign's lock only for the final copy. */
  g_autoptr (FILE) scratch = open_scratch (error);
  AcGeoreference georeference;
  AcFix fix = { 0 };

  if (!scratch || !ac_office_read_georeference (picture_path, &georeference, error)
      || !run_tiler (picture_path, true, scratch, cancellable, progress, data, error)
      || !fit_georeference (&georeference, picture_path, scratch, &fix, error))
    return NULL;

  AcRequest *request = ac_campaign_add_picture (campaign_path, scratch, error);
  if (!request)
    return NULL;

  ac_autoboxed AcPictureArgs *args = ac_picture_request_args (request);
  args->fix = fix;
  ac_take_text (&request->args, ac_record_to_text (&ac_map_use_picture.args, args));
  return request;
}
