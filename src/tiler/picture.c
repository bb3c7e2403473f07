#include "tiler/picture.h"

#include "base/language.h"
#include "tiler/colour.h"
#include "tiler/format.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* The steps, in this order, that set a stored picture upright. */
typedef struct
{
  bool mirror, invert, transpose;
} Orientation;

static const Orientation exif_orientations[] = {
  [2] = { .mirror = true },
  [3] = { .mirror = true, .invert = true },
  [4] = { .invert = true },
  [5] = { .transpose = true },
  [6] = { .invert = true, .transpose = true },
  [7] = { .mirror = true, .invert = true, .transpose = true },
  [8] = { .mirror = true, .transpose = true },
};

struct AcPicture
{
  const AcFormat *format;
  Orientation orientation;
  VipsImage *image; /* Already mirrored. */
};

typedef struct
{
  const AcPicture *picture;
  AcRowFunc func;
  gpointer data;
  bool stopped;
} Reading;

static bool
fail_to_open (int code, GError **error)
{
  if (code == ENOENT || code == ENOTDIR)
    return ac_fail_file (error, _ ("This file does not exist; it may have been moved or renamed."));
  if (code == EACCES)
    return ac_fail_file (error, _ ("You do not have permission to read this file."));
  return ac_fail_file (error, _ ("This file cannot be opened (%s)."), g_strerror (code));
}

static bool
check_file (int descriptor, GError **error)
{
  struct stat status;

  if (descriptor < 0 || fstat (descriptor, &status) != 0)
    return fail_to_open (errno, error);
  if (S_ISDIR (status.st_mode))
    return ac_fail_file (error, _ ("This is a folder; choose a picture inside it."));
  if (!S_ISREG (status.st_mode))
    return ac_fail_file (error, _ ("This is a device or a pipe, not a picture file."));
  if (status.st_size == 0)
    return ac_fail_file (error, _ ("This file is empty."));
  return true;
}

/* libvips never sees the path, in which it would take a trailing "[x]" for options. */
static VipsSource *
open_source (const char *path, GError **error)
{
  /* Opening a named pipe would otherwise wait for a writer. */
  int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  VipsSource *source = NULL;

  if (check_file (descriptor, error))
    {
      source = vips_source_new_from_descriptor (descriptor);
      if (source == NULL)
        fail_to_open (errno, error);
    }
  if (descriptor >= 0)
    close (descriptor);
  return source;
}

static bool
check_size (const VipsImage *image, GError **error)
{
  int width = vips_image_get_width (image);
  int height = vips_image_get_height (image);

  if (MAX (width, height) > AC_PICTURE_MAX_SIDE || (double) width * height > AC_PICTURE_MAX_MEGAPIXELS * 1e6)
    return ac_refuse (
        error,
        _ ("This picture is too large: it is %d × %d pixels, and the limit is %d megapixels and %d pixels a side."),
        width, height, AC_PICTURE_MAX_MEGAPIXELS, AC_PICTURE_MAX_SIDE);
  return true;
}

static bool
load (AcPicture *picture, VipsSource *source, GError **error)
{
  picture->format = ac_format_detect (source, error);
  if (picture->format == NULL)
    return false;

  g_autoptr (AcImage) stored = ac_format_load (picture->format, source, error);
  if (stored == NULL || !check_size (stored, error))
    return false;
  picture->orientation = exif_orientations[vips_image_get_orientation (stored)];

  g_autoptr (AcImage) srgb = ac_colour_to_opaque_srgb (stored);
  if (srgb == NULL)
    return ac_fail_file (error, _ ("This picture’s colours are of an unusual kind; save it again as RGB."));
  if (!picture->orientation.mirror)
    picture->image = g_steal_pointer (&srgb);
  else if (vips_flip (srgb, &picture->image, VIPS_DIRECTION_HORIZONTAL, NULL) != 0)
    return ac_format_fail (picture->format, error);
  return true;
}

AcPicture *
ac_picture_open (const char *path, GError **error)
{
  VipsSource *source = open_source (path, error);

  if (source == NULL)
    return NULL;

  AcPicture *picture = g_new0 (AcPicture, 1);
  if (!load (picture, source, error))
    g_clear_pointer (&picture, ac_picture_free);
  g_object_unref (source);
  return picture;
}

void
ac_picture_free (AcPicture *picture)
{
  g_clear_object (&picture->image);
  g_free (picture);
}

AcPictureShape
ac_picture_shape (const AcPicture *picture)
{
  int across = vips_image_get_width (picture->image);
  int down = vips_image_get_height (picture->image);

  return picture->orientation.transpose ? (AcPictureShape){ down, across, true }
                                        : (AcPictureShape){ across, down, false };
}

static int
pass_rows_on (VipsRegion *region, VipsRect *area, void *data)
{
  Reading *reading = data;
  int last = vips_image_get_height (reading->picture->image) - 1;

  for (int y = area->top; y < VIPS_RECT_BOTTOM (area) && !reading->stopped; y++)
    reading->stopped = !reading->func (reading->data, reading->picture->orientation.invert ? last - y : y,
                                       VIPS_REGION_ADDR (region, 0, y));
  return reading->stopped ? -1 : 0;
}

bool
ac_picture_read (AcPicture *picture, AcRowFunc func, gpointer data, GError **error)
{
  Reading reading = { picture, func, data };
  bool complete = vips_sink_disc (picture->image, pass_rows_on, &reading) == 0 && !ac_format_found_damage ();

  return complete || reading.stopped || ac_format_fail (picture->format, error);
}
