#include "render/map/grid.h"

#include "base/array.h"
#include "render/map/picture.h"

#include <math.h>

#define GRID_COLOUR 0x35618fU
#define MIN_SPACING 44

/* The lines that cross part of the sheet in one direction. */
typedef struct
{
  gint64 first, last; /* In kilometres. */
  int step;
  double zero;   /* Where line 0 would be in the plane. */
  double per_km; /* Negative for northings. */
} Lines;

int
ac_grid_step (double scale)
{
  int step = 1;

  for (int i = 0; step * 1000.0 * scale < MIN_SPACING && step < AC_MAX_METRES; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

static Lines
lines_between (double zero, double per_km, double low, double high)
{
  int step = ac_grid_step (fabs (per_km) / 1000);
  double a = (low - zero) / per_km / step;
  double b = (high - zero) / per_km / step;

  return (Lines){ (gint64) ceil (fmin (a, b)) * step, (gint64) floor (fmax (a, b)) * step, step, zero, per_km };
}

static Lines
eastings (const AcGround *ground, double scale, AcRect part)
{
  return lines_between (-ac_ground_to_grid (ground, (AcVec){ 0, 0 }).x * scale, 1000 * scale, part.x - 1,
                        part.x + part.width + 1);
}

static Lines
northings (const AcGround *ground, double scale, AcRect part)
{
  return lines_between (ac_ground_to_grid (ground, (AcVec){ 0, 0 }).y * scale, -1000 * scale, part.y - 1,
                        part.y + part.height + 1);
}

static double
position (const Lines *lines, gint64 km)
{
  return lines->zero + (double) km * lines->per_km;
}

static bool
find_gridded_part (const AcGround *ground, double scale, AcRect window, AcRect *part)
{
  *part = ac_rect_intersection (ac_picture_sheet (ground, scale), window);
  return ground->grid && ground->calibrated && part->width > 0 && part->height > 0;
}

static void
paint_lines (cairo_t *cr, Lines lines, AcRect part, int pixel_ratio)
{
  for (gint64 km = lines.first; km <= lines.last; km += lines.step)
    {
      double at = pixel_ratio == AC_VECTORS ? position (&lines, km) - 0.5 : floor (position (&lines, km));
      AcRect line = lines.per_km > 0 ? (AcRect){ at, part.y, 1, part.height } : (AcRect){ part.x, at, part.width, 1 };

      /* Every tenth is heavier, as on a military map. */
      ac_brush_colour (cr, GRID_COLOUR, km / lines.step % 10 == 0 ? 0.42 : 0.22);
      ac_brush_rectangle (cr, ac_rect_intersection (line, part));
      cairo_fill (cr);
    }
}

void
ac_paint_grid_lines (cairo_t *cr, const AcGround *ground, double scale, AcRect window, int pixel_ratio)
{
  AcRect part;

  if (!find_gridded_part (ground, scale, window, &part))
    return;
  paint_lines (cr, eastings (ground, scale, part), part, pixel_ratio);
  paint_lines (cr, northings (ground, scale, part), part, pixel_ratio);
}

/* The figures with which ac_ground_reference starts. */
static char *
line_number (const AcGround *ground, gint64 km)
{
  AcVec extent = ac_ground_extent (ground);
  int figures = (int) fmax (2, ceil (log10 (MAX (extent.x, extent.y) / 1000)));
  double wrap = pow (10, figures);

  return g_strdup_printf ("%0*.0f", figures, (double) km - wrap * floor ((double) km / wrap));
}

static void
clear_line (gpointer line)
{
  g_free (((AcGridLine *) line)->number);
}

GArray *
ac_grid_lines (const AcGround *ground, double scale, bool east)
{
  GArray *list = ac_array_new (sizeof (AcGridLine), clear_line);
  AcRect part;

  if (!find_gridded_part (ground, scale, ac_picture_sheet (ground, scale), &part))
    return list;

  Lines lines = (east ? eastings : northings) (ground, scale, part);
  for (gint64 km = lines.first; km <= lines.last; km += lines.step)
    *(AcGridLine *) ac_array_grow (list) =
        (AcGridLine){ position (&lines, km) / scale, km / lines.step, line_number (ground, km) };
  return list;
}

static void
paint_numbers (cairo_t *cr, AcLettering *lettering, const AcLayout *layout, Lines lines, AcRect part)
{
  bool across = lines.per_km > 0;

  /* The corner is left empty, or an easting and a northing could meet in it. */
  AcRect room = across ? (AcRect){ part.x + 22, part.y, part.width - 24, part.height }
                       : (AcRect){ part.x, part.y + 18, part.width, part.height - 20 };

  for (gint64 km = lines.first; km <= lines.last; km += lines.step)
    {
      g_autofree char *number = line_number (&layout->scene->ground, km);
      AcLegend legend = { AC_TYPEFACE_GRID, GRID_COLOUR, number };
      AcVec size = ac_lettering_measure (lettering, legend);
      double at = position (&lines, km);
      AcVec centre = across ? (AcVec){ at, part.y + 3 + size.y / 2 } : (AcVec){ part.x + 5 + size.x / 2, at };
      AcRect box = ac_rect_about (centre, size.x, size.y);

      if (ac_rect_encloses (room, box) && ac_layout_is_clear (layout, box))
        ac_lettering_paint (lettering, cr, legend, centre);
    }
}

void
ac_paint_grid_numbers (cairo_t *cr, AcLettering *lettering, const AcLayout *layout, AcRect window)
{
  const AcGround *ground = &layout->scene->ground;
  double scale = layout->scale;
  AcRect part;

  if (!find_gridded_part (ground, scale, window, &part))
    return;
  paint_numbers (cr, lettering, layout, eastings (ground, scale, part), part);
  paint_numbers (cr, lettering, layout, northings (ground, scale, part), part);
}
