#include "render/map/chits.h"

#include "base/array.h"

#include <math.h>

#define HEIGHT 13
#define GAP 2
#define ROW_WIDTH 76
#define LETTER_WIDTH 6
#define PALE_GREEN_LEVEL 0xb0

/* By the count of letters, so that a layout needs no fonts. */
static double
width_of (const AcChit *chit)
{
  return MAX (HEIGHT, LETTER_WIDTH * g_utf8_strlen (chit->text, -1) + 7);
}

/* The row that starts at `*next`, which is moved on to the row after. */
static AcRect
lay_row (const GArray *chits, guint *next, AcVec top)
{
  double width = width_of (&g_array_index (chits, AcChit, (*next)++));

  while (*next < chits->len && width + GAP + width_of (&g_array_index (chits, AcChit, *next)) <= ROW_WIDTH)
    width += GAP + width_of (&g_array_index (chits, AcChit, (*next)++));
  return (AcRect){ round (top.x - width / 2), top.y, width, HEIGHT };
}

static AcVec
first_top (const AcCounter *counter, AcVec centre)
{
  return (AcVec){ centre.x, centre.y + AC_EMBLEM_HEIGHT / 2.0 + (counter->strength_percent >= 0 ? 10 : 4) };
}

AcRect
ac_chits_box (const AcCounter *counter, AcVec centre)
{
  AcVec top = first_top (counter, centre);
  AcRect box = { centre.x, centre.y, 0, 0 };

  for (guint next = 0; next < ac_length (counter->chits); top.y += HEIGHT + GAP)
    box = ac_rect_union (box, ac_rect_grow (lay_row (counter->chits, &next, top), 1));
  return box;
}

static void
paint_chit (cairo_t *cr, const AcPaintbox *paintbox, const AcChit *chit, AcRect box)
{
  bool pale = (chit->colour >> 8 & 0xff) >= PALE_GREEN_LEVEL;

  ac_brush_rounded (cr, ac_rect_grow (box, 1), 4);
  ac_brush_colour (cr, pale ? AC_RGB_INK : AC_MAP_HALO, pale ? 0.55 : 0.92);
  cairo_fill (cr);
  ac_brush_rounded (cr, box, 3);
  ac_brush_colour (cr, chit->colour, 1);
  cairo_fill (cr);
  ac_lettering_paint (paintbox->lettering, cr,
                      (AcLegend){ AC_TYPEFACE_CHIT, pale ? AC_RGB_INK : AC_MAP_WHITE, chit->text },
                      ac_rect_centre (box));
}

void
ac_paint_chits (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *counter, AcVec centre)
{
  AcVec top = first_top (counter, centre);

  for (guint next = 0, each = 0; next < ac_length (counter->chits); top.y += HEIGHT + GAP)
    for (AcRect box = lay_row (counter->chits, &next, top); each < next; each++, box.x += box.width + GAP)
      {
        const AcChit *chit = &g_array_index (counter->chits, AcChit, each);

        box.width = width_of (chit);
        paint_chit (cr, paintbox, chit, box);
      }
}
