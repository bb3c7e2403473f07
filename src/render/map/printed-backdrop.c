/* Writing an engraving's thousands of paths into a PDF is slow, and every player's dispatch has the same ones. So they
 * go in as a picture. The last few are kept, since the map is fitted to the room on each page. */
#include "render/map/printed-backdrop.h"

#include "base/array.h"
#include "render/drawing-painter.h"
#include "render/map/brush.h"
#include "render/map/jpeg.h"

#include <math.h>

#define QUALITY 85
#define MOST_KEPT 4

static void
paint_layer (cairo_t *cr, const AcDrawing *backdrop, AcRect sheet, bool lettering)
{
  g_autoptr (GArray) borrowed = g_array_new (FALSE, FALSE, sizeof (AcTrace));

  AC_EACH (AcTrace, trace, backdrop->traces)
    if ((trace->text != NULL) == lettering)
      g_array_append_vals (borrowed, trace, 1);
  ac_paint_drawing (cr, &(AcDrawing){ backdrop->size, borrowed }, sheet);
}

/* `sheet` is in the picture's own dots. */
static GBytes *
photograph (const AcDrawing *backdrop, AcRect sheet, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);

  ac_brush_colour (cr, AC_MAP_PAPER, 1);
  cairo_paint (cr);
  paint_layer (cr, backdrop, sheet, false);
  cairo_destroy (cr);

  GBytes *jpeg = ac_jpeg_encode (image, QUALITY);
  cairo_surface_destroy (image);
  return jpeg;
}

static GBytes *
kept_photograph (AcDrawing *backdrop, AcRect sheet, int width, int height)
{
  static GMutex lock;
  static struct Kept
  {
    AcDrawing *backdrop; /* Held so that no other takes its address. */
    char *framing;
    GBytes *jpeg;
  } kept[MOST_KEPT];
  static int oldest;
  g_autofree char *framing = g_strdup_printf ("%p %a %a %a %a %d %d", (void *) backdrop, sheet.x, sheet.y, sheet.width,
                                              sheet.height, width, height);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (int i = 0; i < MOST_KEPT; i++)
    if (g_strcmp0 (framing, kept[i].framing) == 0)
      return g_bytes_ref (kept[i].jpeg);

  struct Kept *slot = &kept[oldest];
  oldest = (oldest + 1) % MOST_KEPT;
  g_clear_pointer (&slot->backdrop, ac_drawing_unref);
  g_bytes_unref (slot->jpeg);
  g_free (slot->framing);
  *slot = (struct Kept){ ac_drawing_ref (backdrop), g_steal_pointer (&framing),
                         photograph (backdrop, sheet, width, height) };
  return g_bytes_ref (slot->jpeg);
}

void
ac_print_backdrop (cairo_t *cr, AcDrawing *backdrop, AcRect sheet, AcRect part, double density)
{
  int width = (int) ceil (part.width * density);
  int height = (int) ceil (part.height * density);
  AcRect dots = ac_rect_scale ((AcRect){ sheet.x - part.x, sheet.y - part.y, sheet.width, sheet.height }, density);
  GBytes *jpeg = kept_photograph (backdrop, dots, width, height);
  cairo_surface_t *image = ac_jpeg_decode (jpeg, MAX (width, height));

  ac_jpeg_attach_bytes (image, jpeg);
  cairo_save (cr);
  cairo_translate (cr, part.x, part.y);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
  paint_layer (cr, backdrop, sheet, true);
}
