#include "tiler/tile-writer.h"

#include "base/language.h"

#include <errno.h>
#include <jpeglib.h>
#include <stdlib.h>

#define JPEG_QUALITY 85

/* Enough to keep the encoders busy while the next strip is decoded: 12 MB of pixels. */
#define MAX_WAITING_TILES 64

typedef struct
{
  AcTileAddress address;
  int width, height;
  guint8 *pixels;
  unsigned char *jpeg; /* From libjpeg's malloc. */
  unsigned long length;
  bool compressed; /* Guarded by the writer's mutex. */
} Tile;

struct AcTileWriter
{
  FILE *stream;
  int failure; /* An errno value. */
  GQueue waiting;
  GThreadPool *encoders;
  GMutex mutex;
  GCond tile_compressed;
};

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_free (tile->pixels);
  free (tile->jpeg);
  g_free (tile);
}

static void
compress (Tile *tile)
{
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct encoder = { .err = jpeg_std_error (&errors) };
  JSAMPROW rows[AC_TILE_SIZE];

  jpeg_create_compress (&encoder);
  jpeg_mem_dest (&encoder, &tile->jpeg, &tile->length);
  encoder.image_width = tile->width;
  encoder.image_height = tile->height;
  encoder.input_components = AC_PIXEL_BYTES;
  encoder.in_color_space = JCS_RGB;
  jpeg_set_defaults (&encoder);
  jpeg_set_quality (&encoder, JPEG_QUALITY, TRUE);

  /* Chroma subsampling would smear thin roads and rivers. */
  encoder.comp_info[0].h_samp_factor = 1;
  encoder.comp_info[0].v_samp_factor = 1;

  for (int y = 0; y < tile->height; y++)
    rows[y] = tile->pixels + (gsize) y * tile->width * AC_PIXEL_BYTES;
  jpeg_start_compress (&encoder, TRUE);
  jpeg_write_scanlines (&encoder, rows, tile->height);
  jpeg_finish_compress (&encoder);
  jpeg_destroy_compress (&encoder);
}

static void
compress_in_pool (gpointer task, gpointer data)
{
  Tile *tile = task;
  AcTileWriter *writer = data;

  compress (tile);
  g_mutex_lock (&writer->mutex);
  tile->compressed = true;
  g_cond_signal (&writer->tile_compressed);
  g_mutex_unlock (&writer->mutex);
}

static void
note_outcome (AcTileWriter *writer, bool written)
{
  if (!written)
    writer->failure = errno != 0 ? errno : EIO;
}

static void
write_oldest (AcTileWriter *writer)
{
  Tile *tile = g_queue_pop_head (&writer->waiting);

  g_mutex_lock (&writer->mutex);
  while (!tile->compressed)
    g_cond_wait (&writer->tile_compressed, &writer->mutex);
  g_mutex_unlock (&writer->mutex);
  note_outcome (writer, ac_tile_stream_write_tile (writer->stream, tile->address, tile->jpeg, tile->length));
  tile_free (tile);
}

static bool
write_all_but (AcTileWriter *writer, guint count)
{
  while (writer->failure == 0 && writer->waiting.length > count)
    write_oldest (writer);
  return writer->failure == 0;
}

AcTileWriter *
ac_tile_writer_new (FILE *stream, int width, int height)
{
  AcTileWriter *writer = g_new0 (AcTileWriter, 1);

  writer->stream = stream;
  g_mutex_init (&writer->mutex);
  g_cond_init (&writer->tile_compressed);
  writer->encoders = g_thread_pool_new (compress_in_pool, writer, (int) g_get_num_processors (), TRUE, NULL);
  note_outcome (writer, ac_tile_stream_write_header (stream, width, height) && fflush (stream) == 0);
  return writer;
}

void
ac_tile_writer_free (AcTileWriter *writer)
{
  g_thread_pool_free (writer->encoders, TRUE, TRUE);
  g_queue_clear_full (&writer->waiting, tile_free);
  g_cond_clear (&writer->tile_compressed);
  g_mutex_clear (&writer->mutex);
  g_free (writer);
}

bool
ac_tile_writer_add (AcTileWriter *writer, AcTileAddress address, guint8 *pixels, int width, int height)
{
  Tile *tile = g_new (Tile, 1);

  *tile = (Tile){ address, width, height, pixels };
  g_queue_push_tail (&writer->waiting, tile);
  g_thread_pool_push (writer->encoders, tile, NULL);
  return write_all_but (writer, MAX_WAITING_TILES);
}

bool
ac_tile_writer_finish (AcTileWriter *writer, GError **error)
{
  if (write_all_but (writer, 0))
    note_outcome (writer, ac_tile_stream_write_end (writer->stream));
  if (writer->failure != 0)
    return ac_fail_file (error, _ ("The map’s tiles cannot be written (%s)."), g_strerror (writer->failure));
  return true;
}
