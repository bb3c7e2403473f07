#include "render/map/printed-ground.h"

#include "render/drawing-painter.h"
#include "render/map/brush.h"
#include "render/map/jpeg.h"
#include "render/map/picture.h"
#include "render/map/printed-backdrop.h"

#include <math.h>

/* A whole A4 or Letter page is within this at 300 dpi. Anything larger gets fewer dots to the inch, not more memory. */
#define MAX_DOTS 9e6
#define MAX_DOTS_A_SIDE 20000

static double
density_for (AcRect part, double dots)
{
  return fmin (dots,
               fmin (sqrt (MAX_DOTS / (part.width * part.height)), MAX_DOTS_A_SIDE / fmax (part.width, part.height)));
}

static void
paint_picture (cairo_t *cr, AcTileCache *tiles, const AcGround *ground, double scale, AcRect part, double density)
{
  AcRect dots = { floor (part.x * density), floor (part.y * density), ceil (part.width * density) + 1,
                  ceil (part.height * density) + 1 };
  cairo_surface_t *image = ac_picture_render (tiles, ground, scale * density, dots);

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    ac_jpeg_attach (image);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_set_source_surface (cr, image, dots.x, dots.y);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
ac_paint_ground (cairo_t *cr, AcTileCache *tiles, const AcScene *scene, double scale, AcRect window, double dots)
{
  const AcGround *ground = &scene->ground;
  AcRect part = ac_rect_intersection (ac_picture_sheet (ground, scale), window);

  ac_brush_colour (cr, AC_MAP_WHITE, 1);
  cairo_paint (cr);
  if (part.width <= 0 || part.height <= 0)
    return;

  cairo_save (cr);
  ac_brush_rectangle (cr, part);
  cairo_clip (cr);
  ac_brush_colour (cr, AC_MAP_PAPER, 1);
  cairo_paint (cr);
  if (scene->backdrop && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    ac_print_backdrop (cr, scene->backdrop, ac_picture_sheet (ground, scale), part, density_for (part, dots));
  else if (scene->backdrop)
    ac_paint_drawing (cr, scene->backdrop, ac_picture_sheet (ground, scale));
  else if (ac_ground_has_picture (ground))
    paint_picture (cr, tiles, ground, scale, part, density_for (part, dots));
  cairo_restore (cr);
}
