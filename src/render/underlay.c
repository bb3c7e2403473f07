#include "render/underlay.h"

#include "render/map/jpeg.h"
#include "render/map/picture.h"

#include <math.h>

#define PRINTED_DOTS (300.0 / 72)
#define SCREEN_DOTS 1.5
#define MAX_DOTS_A_SIDE 3000

void
ac_paint_underlay (cairo_t *cr, AcTileCache *tiles, const AcDrawing *drawing, AcRect frame)
{
  if (!ac_ground_has_picture (&drawing->underlay) || frame.width <= 0)
    return;

  bool printed = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF
                 || cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PS;
  double zoom = frame.width / drawing->size.x;
  AcRect room = drawing->underlay_frame;
  AcVec extent = ac_ground_extent (&drawing->underlay);
  double fit = zoom * fmin (room.width / extent.x, room.height / extent.y);
  double density = fmin (printed ? PRINTED_DOTS : SCREEN_DOTS, MAX_DOTS_A_SIDE / (fit * fmax (extent.x, extent.y)));
  AcRect dots = ac_picture_sheet (&drawing->underlay, fit * density);

  if (dots.width < 1 || dots.height < 1)
    return;

  cairo_surface_t *image = ac_picture_render (tiles, &drawing->underlay, fit * density, dots);
  if (printed)
    ac_jpeg_attach (image);
  cairo_save (cr);
  cairo_translate (cr, frame.x + zoom * (room.x + room.width / 2), frame.y + zoom * (room.y + room.height / 2));
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, image, -dots.width / 2, -dots.height / 2);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}
