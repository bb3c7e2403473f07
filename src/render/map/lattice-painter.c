#include "render/map/lattice-painter.h"

#include "render/map/picture.h"

#include <math.h>

/* Cells' sizes in pixels. */
#define LEAST_SEEN 8
#define FULLY_SEEN 26
#define LEAST_NUMBERED 46

#define NUMBER_REACH 40

/* Enough to be told from the contours and roads of a busy survey. */
#define LINE_ALPHA 0.7

typedef struct
{
  cairo_t *cr;
  AcLettering *lettering;
  AcLattice lattice; /* In the plane. */
  AcRect box;
} Painting;

typedef void (*CellFunc) (const Painting *painting, AcCell cell);

static AcVec
scaled (AcVec vec, double scale)
{
  return (AcVec){ vec.x * scale, vec.y * scale };
}

static void
each_cell (const Painting *painting, CellFunc visit)
{
  const AcLattice *lattice = &painting->lattice;
  AcRect near = ac_rect_grow (
      painting->box, fmax (hypot (lattice->across.x, lattice->across.y), hypot (lattice->down.x, lattice->down.y)));
  AcVec low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (int i = 0; i < 4; i++)
    {
      AcVec steps =
          ac_lattice_steps (lattice, (AcVec){ near.x + (i & 1) * near.width, near.y + (i >> 1) * near.height });

      low = (AcVec){ fmin (low.x, steps.x), fmin (low.y, steps.y) };
      high = (AcVec){ fmax (high.x, steps.x), fmax (high.y, steps.y) };
    }
  for (int down = (int) ceil (low.y); down <= high.y; down++)
    for (int across = (int) ceil (low.x); across <= high.x; across++)
      if (ac_rect_contains (near, ac_lattice_centre (lattice, (AcCell){ across, down })))
        visit (painting, (AcCell){ across, down });
}

/* Its neighbours have the other half of its edges. */
static void
trace_half (const Painting *painting, AcCell cell)
{
  AcVec corners[AC_MAX_CORNERS];
  int count = ac_lattice_corners (&painting->lattice, cell, corners);

  for (int i = 0; i < count / 2; i++)
    {
      double enter, leave;

      if (!ac_rect_clip_segment (painting->box, corners[i], corners[i + 1], &enter, &leave))
        continue;

      AcVec from = ac_vec_between (corners[i], corners[i + 1], enter);
      AcVec to = ac_vec_between (corners[i], corners[i + 1], leave);
      cairo_move_to (painting->cr, from.x, from.y);
      cairo_line_to (painting->cr, to.x, to.y);
    }
}

/* Near its top, where a counter does not hide it. */
static void
paint_number (const Painting *painting, AcCell cell)
{
  const AcLattice *lattice = &painting->lattice;
  AcLatticeFit fit = ac_lattice_fit (lattice);
  AcVec at = ac_lattice_centre (lattice, cell);

  at.y -= fit.size * fmin (fit.stretch, 1) * (lattice->shape == AC_CELLS_HEX_ROWS ? 0.3 : 0.35);
  if (!ac_rect_contains (painting->box, at))
    return;

  g_autofree char *name = ac_lattice_name (lattice, cell);
  if (name)
    ac_lettering_paint (painting->lettering, painting->cr, (AcLegend){ AC_TYPEFACE_CELL, lattice->colour, name, 20 },
                        at);
}

/* The least distance between two lines of cells, so that even a skewed lattice has a bounded number in view. */
static double
narrowest (const AcLattice *lattice)
{
  double area = fabs (lattice->across.x * lattice->down.y - lattice->across.y * lattice->down.x);

  return area / fmax (hypot (lattice->across.x, lattice->across.y), hypot (lattice->down.x, lattice->down.y));
}

void
ac_paint_lattice (cairo_t *cr, AcLettering *lettering, const AcScene *scene, double scale, AcRect window)
{
  AcRect sheet = ac_picture_sheet (&scene->ground, scale);
  Painting painting = { cr, lettering, scene->lattice, ac_rect_intersection (sheet, ac_rect_grow (window, 2)) };
  AcLattice *lattice = &painting.lattice;

  if (!lattice->shape || painting.box.width <= 0 || painting.box.height <= 0)
    return;
  lattice->origin = scaled (lattice->origin, scale);
  lattice->across = scaled (lattice->across, scale);
  lattice->down = scaled (lattice->down, scale);

  double size = narrowest (lattice);
  cairo_save (cr);
  if (lattice->lines && size > LEAST_SEEN)
    {
      each_cell (&painting, trace_half);
      ac_brush_colour (cr, lattice->colour, LINE_ALPHA * fmin (1, (size - LEAST_SEEN) / (FULLY_SEEN - LEAST_SEEN)));
      cairo_set_line_width (cr, 1.2);
      cairo_stroke (cr);
    }
  painting.box = ac_rect_intersection (ac_rect_grow (sheet, -6), ac_rect_grow (window, NUMBER_REACH));
  if (lattice->numbers && size >= LEAST_NUMBERED * (lattice->shape == AC_CELLS_SQUARE ? 1 : 0.85))
    each_cell (&painting, paint_number);
  cairo_restore (cr);
}
