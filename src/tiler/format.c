#include "tiler/format.h"

#include "base/language.h"
#include "tiler/svg-page.h"

#include <string.h>

/* The long side of a drawing, in pixels. */
#define USUAL_DRAWING_SIDE 4000
#define LARGEST_DRAWING_SIDE 20000

/* Room for the comments and declarations that may precede an SVG's root, or the padding that may follow a PDF. */
#define SEARCH_BYTES 65536

/* libxml2 refuses a longer attribute, such as an embedded scan, unless its limits are lifted. */
#define XML_ATTRIBUTE_LIMIT 10000000

typedef struct
{
  const char *data;
  gsize length;
} Span;

#define LITERAL(text) ((Span){ text, sizeof (text) - 1 })

struct AcFormat
{
  const char *name;
  const char *loader;
  bool (*matches) (Span head);
  VipsImage *(*load) (const AcFormat *format, VipsSource *source);
};

static bool
has_at (Span span, gsize offset, Span wanted)
{
  return offset + wanted.length <= span.length && memcmp (span.data + offset, wanted.data, wanted.length) == 0;
}

static bool
contains (Span span, Span wanted)
{
  for (gsize offset = 0; offset < span.length; offset++)
    if (has_at (span, offset, wanted))
      return true;
  return false;
}

static Span
whole_file (VipsSource *source)
{
  gsize length = 0;
  const char *data = vips_source_map (source, &length);

  return (Span){ data, data != NULL ? length : 0 };
}

static bool
is_jpeg (Span head)
{
  return has_at (head, 0, LITERAL ("\xff\xd8\xff"));
}

static bool
is_png (Span head)
{
  return has_at (head, 0, LITERAL ("\x89PNG"));
}

static bool
is_tiff (Span head)
{
  return has_at (head, 0, LITERAL ("II*\0")) || has_at (head, 0, LITERAL ("MM\0*"))
         || has_at (head, 0, LITERAL ("II+\0")) || has_at (head, 0, LITERAL ("MM\0+"));
}

static bool
is_webp (Span head)
{
  return has_at (head, 0, LITERAL ("RIFF")) && has_at (head, 8, LITERAL ("WEBP"));
}

static bool
is_pdf (Span head)
{
  /* Readers allow a little rubbish before the signature. */
  return contains ((Span){ head.data, MIN (head.length, 1024) }, LITERAL ("%PDF-"));
}

/* libvips's own test misses an SVG with a byte-order mark or a long comment at the top. */
static bool
is_svg (Span head)
{
  g_autoptr (GString) ascii = g_string_new (NULL);

  for (gsize i = 0; i < head.length; i++)
    if (g_ascii_isgraph (head.data[i]))
      g_string_append_c (ascii, head.data[i]);
  if (ascii->str[0] != '<')
    return false;

  const char *svg = strstr (ascii->str, "<svg");
  const char *html = strstr (ascii->str, "<html");
  return svg != NULL && (html == NULL || html > svg);
}

static VipsImage *
load_raster (const AcFormat *format, VipsSource *source)
{
  VipsImage *image = NULL;

  /* Failing on warnings too would turn away sound pictures with untidy headers. */
  vips_call (format->loader, source, &image, "access", VIPS_ACCESS_SEQUENTIAL, "fail_on", VIPS_FAIL_ON_ERROR, NULL);
  return image;
}

static bool enlarges_drawings = true;

void
ac_format_keep_drawing_size (void)
{
  enlarges_drawings = false;
}

static int
long_side (const VipsImage *image)
{
  return MAX (vips_image_get_width (image), vips_image_get_height (image));
}

/* `option` is a switch of the loader's, or NULL. */
static VipsImage *
load_scaled (const AcFormat *format, VipsSource *source, double scale, const char *option)
{
  VipsImage *image = NULL;

  vips_call (format->loader, source, &image, "access", VIPS_ACCESS_SEQUENTIAL, "scale", scale, option, TRUE, NULL);
  return image;
}

static VipsImage *
load_drawing (const AcFormat *format, VipsSource *source, int largest_side, const char *option)
{
  double scale = 1;
  int wanted = 0;

  /* libvips rounds the declared size, so the first scale that is worked out for a tiny drawing needs correcting. */
  for (int attempt = 0; attempt < 3; attempt++)
    {
      g_autoptr (AcImage) image = load_scaled (format, source, scale, option);

      if (image == NULL)
        return NULL;

      int side = long_side (image);
      if (attempt == 0)
        wanted = CLAMP (side, enlarges_drawings ? USUAL_DRAWING_SIDE : 1, largest_side);
      if (ABS (side - wanted) <= wanted / 100)
        return g_steal_pointer (&image);
      scale *= (double) wanted / side;
    }
  vips_error (format->loader, "size not supported");
  return NULL;
}

static VipsImage *
load_pdf (const AcFormat *format, VipsSource *source)
{
  Span file = whole_file (source);
  gsize tail = MIN (file.length, SEARCH_BYTES);

  /* Poppler would draw what is left of a truncated file without a word. */
  if (tail == 0 || !contains ((Span){ file.data + file.length - tail, tail }, LITERAL ("%%EOF")))
    return NULL;
  return load_drawing (format, source, USUAL_DRAWING_SIDE, NULL);
}

/* A source has no address, and without one librsvg follows no reference but a data: URI. */
static VipsImage *
load_svg (const AcFormat *format, VipsSource *source)
{
  Span file = whole_file (source);
  /* The same limits keep nested entities from filling the memory. */
  bool unlimited = file.length > XML_ATTRIBUTE_LIMIT && !contains (file, LITERAL ("<!ENTITY"));
  VipsSource *whole_page = ac_svg_with_view_box (file.data, file.length);
  VipsImage *image =
      load_drawing (format, whole_page ? whole_page : source, LARGEST_DRAWING_SIDE, unlimited ? "unlimited" : NULL);

  g_clear_object (&whole_page);
  return image;
}

static const AcFormat formats[] = {
  { "JPEG", "jpegload_source", is_jpeg, load_raster }, { "PNG", "pngload_source", is_png, load_raster },
  { "TIFF", "tiffload_source", is_tiff, load_raster }, { "WebP", "webpload_source", is_webp, load_raster },
  { "SVG", "svgload_source", is_svg, load_svg },       { "PDF", "pdfload_source", is_pdf, load_pdf },
};

void
ac_format_restrict_loaders (void)
{
  vips_operation_block_set ("VipsForeignLoad", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      GType loader = vips_type_find ("VipsOperation", formats[i].loader);

      if (loader != 0)
        vips_operation_block_set (g_type_name (loader), FALSE);
    }
}

const AcFormat *
ac_format_detect (VipsSource *source, GError **error)
{
  unsigned char *data = NULL;
  gint64 length = vips_source_sniff_at_most (source, &data, SEARCH_BYTES);
  Span head = { (const char *) data, MAX (length, 0) };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].matches (head))
      return &formats[i];
  (void) ac_fail_file (error,
                       _ ("This file is not a JPEG, PNG, TIFF, WebP, PDF or SVG picture, whatever its name says."));
  return NULL;
}

VipsImage *
ac_format_load (const AcFormat *format, VipsSource *source, GError **error)
{
  VipsImage *image = format->load (format, source);

  if (image == NULL)
    ac_format_fail (format, error);
  return image;
}

/* libvips passes on its decoders' complaints only as text, which they do not translate. */
static bool
decoder_said (const char *words)
{
  return strstr (vips_error_buffer (), words) != NULL;
}

bool
ac_format_found_damage (void)
{
  return decoder_said ("premature end of data segment") || decoder_said ("bad Huffman code")
         || decoder_said ("bad arithmetic code") || decoder_said ("instead of RST");
}

bool
ac_format_fail (const AcFormat *format, GError **error)
{
  if (vips_type_find ("VipsOperation", format->loader) == 0)
    return ac_fail_file (
        error, _ ("The libvips library on this computer cannot read %s files; save the map in another format."),
        format->name);
  if (decoder_said ("Document is encrypted"))
    return ac_fail_file (error, _ ("This PDF file is locked with a password; save a copy without one."));
  if (decoder_said ("out of memory") || decoder_said ("Insufficient memory"))
    return ac_fail_file (error, _ ("There is not enough memory to read this picture; save it at a smaller size."));
  if (decoder_said ("not supported") || decoder_said ("nsupported") || decoder_said ("not configured"))
    return ac_fail_file (
        error, _ ("This %s file is of an unusual kind that cannot be read; save it again from a picture editor."),
        format->name);
  return ac_fail_file (error, _ ("This %s file is damaged or incomplete; try downloading or saving it again."),
                       format->name);
}
