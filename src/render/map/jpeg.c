#include "render/map/jpeg.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#define CAIRO_PIXELS (G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB)

typedef struct
{
  struct jpeg_error_mgr errors; /* First, so that libjpeg's pointer to it leads here. */
  jmp_buf escape;
  struct jpeg_decompress_struct jpeg;
  cairo_surface_t *image;
} Decoder;

static void
give_up (j_common_ptr jpeg)
{
  longjmp (((Decoder *) jpeg->err)->escape, 1);
}

/* libjpeg only warns of damaged data, and goes on to invent pixels. */
static void
give_up_on_warning (j_common_ptr jpeg, int level)
{
  if (level < 0)
    give_up (jpeg);
}

static JSAMPROW
image_row (cairo_surface_t *image, JDIMENSION row)
{
  return cairo_image_surface_get_data (image) + (gsize) row * cairo_image_surface_get_stride (image);
}

static gboolean
decode (Decoder *decoder, GBytes *bytes, JDIMENSION max_side)
{
  struct jpeg_decompress_struct *jpeg = &decoder->jpeg;

  if (setjmp (decoder->escape))
    return FALSE;
  jpeg_create_decompress (jpeg);
  jpeg_mem_src (jpeg, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  jpeg_read_header (jpeg, TRUE);
  if (jpeg->image_width > max_side || jpeg->image_height > max_side)
    return FALSE;

  jpeg->out_color_space = CAIRO_PIXELS;
  jpeg_start_decompress (jpeg);
  decoder->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) jpeg->output_width, (int) jpeg->output_height);
  while (jpeg->output_scanline < jpeg->output_height)
    jpeg_read_scanlines (jpeg, (JSAMPROW[]){ image_row (decoder->image, jpeg->output_scanline) }, 1);
  cairo_surface_mark_dirty (decoder->image);
  return TRUE;
}

cairo_surface_t *
ac_jpeg_decode (GBytes *jpeg, int max_side)
{
  Decoder decoder = { 0 };

  decoder.jpeg.err = jpeg_std_error (&decoder.errors);
  decoder.errors.error_exit = give_up;
  decoder.errors.emit_message = give_up_on_warning;
  if (!decode (&decoder, jpeg, max_side))
    g_clear_pointer (&decoder.image, cairo_surface_destroy);
  jpeg_destroy_decompress (&decoder.jpeg);
  return decoder.image;
}

GBytes *
ac_jpeg_encode (cairo_surface_t *image, int quality)
{
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct jpeg = { .err = jpeg_std_error (&errors) };
  unsigned char *bytes = NULL;
  unsigned long length = 0;

  cairo_surface_flush (image);
  jpeg_create_compress (&jpeg);
  jpeg_mem_dest (&jpeg, &bytes, &length);
  jpeg.image_width = cairo_image_surface_get_width (image);
  jpeg.image_height = cairo_image_surface_get_height (image);
  jpeg.input_components = 4;
  jpeg.in_color_space = CAIRO_PIXELS;
  jpeg_set_defaults (&jpeg);
  jpeg_set_quality (&jpeg, quality, TRUE);
  jpeg_start_compress (&jpeg, TRUE);
  while (jpeg.next_scanline < jpeg.image_height)
    jpeg_write_scanlines (&jpeg, (JSAMPROW[]){ image_row (image, jpeg.next_scanline) }, 1);
  jpeg_finish_compress (&jpeg);
  jpeg_destroy_compress (&jpeg);
  return g_bytes_new_with_free_func (bytes, length, free, bytes);
}

void
ac_jpeg_attach_bytes (cairo_surface_t *image, GBytes *jpeg)
{
  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg),
                               (cairo_destroy_func_t) g_bytes_unref, jpeg);
}

void
ac_jpeg_attach (cairo_surface_t *image)
{
  ac_jpeg_attach_bytes (image, ac_jpeg_encode (image, 92));
}
