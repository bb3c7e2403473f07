#include "render/map/block.h"

#include "render/drawing-painter.h"

#include <math.h>

#define LEAST_ZOOM 0.6
#define MOST_ZOOM 1.7
#define STEADY_WIDTH 47
#define STEADY_HEIGHT 21
#define ARM_WIDTH 15
#define GAP 4
#define NAME_HEIGHT 16
#define NOTE_HEIGHT 12
#define SLIM_WIDTH 130
#define SLIM_HEIGHT 17

/* A block is drawn about the middle of a sheet with room for its longest name. */
static const AcVec middle = { AC_BLOCK_WIDTH, AC_BLOCK_WIDTH };

AcVec
ac_block_size (const AcCounter *counter)
{
  if (counter->steady)
    return (AcVec){ STEADY_WIDTH, STEADY_HEIGHT };
  return counter->slim ? (AcVec){ SLIM_WIDTH, SLIM_HEIGHT } : (AcVec){ AC_BLOCK_WIDTH, AC_BLOCK_HEIGHT };
}

double
ac_block_label_height (const AcCounter *counter)
{
  return counter->slim || counter->steady ? 0 : NAME_HEIGHT + (counter->note ? NOTE_HEIGHT : 0);
}

double
ac_block_zoom (const AcCounter *counter, double scale)
{
  if (counter->steady)
    return 1;
  if (counter->slim)
    return CLAMP (scale * fmin (counter->room.x / SLIM_WIDTH, counter->room.y / (SLIM_HEIGHT + 1.5)), LEAST_ZOOM,
                  MOST_ZOOM);

  double across = counter->room.x / (AC_BLOCK_WIDTH + GAP);
  double above = counter->room.y * AC_BLOCK_RISE / (AC_BLOCK_HEIGHT / 2.0 + 1);
  double below = counter->room.y * (1 - AC_BLOCK_RISE) / (AC_BLOCK_HEIGHT / 2.0 + ac_block_label_height (counter) + 1);

  return CLAMP (scale * fmin (across, fmin (above, below)), LEAST_ZOOM, MOST_ZOOM);
}

static void
draw_outline (AcDrawing *drawing, AcPen pen, const AcCounter *counter, double inset, double drop)
{
  AcFrame frame = counter->emblem.frame;
  AcVec size = ac_block_size (counter);
  AcRect box = ac_rect_grow (ac_rect_about ((AcVec){ middle.x, middle.y + drop }, size.x, size.y), -inset);
  double left = box.x;
  double right = box.x + box.width;
  double top = box.y;
  double bottom = box.y + box.height;
  double cut = frame == AC_FRAME_RECTANGLE ? 0 : 6.5 - inset * (2 - G_SQRT2);
  double slant = frame == AC_FRAME_DOUBLE ? 0 : cut;
  double side = frame == AC_FRAME_CLIPPED ? cut : box.height / 2;

  /* Square, with its corners cut, pointed at both ends, or swallow-tailed. */
  AcVec corners[] = { { left + slant, top },
                      { right - slant, top },
                      { right - cut + slant, top + side },
                      { right - cut + slant, bottom - side },
                      { right - slant, bottom },
                      { left + slant, bottom },
                      { left + cut - slant, bottom - side },
                      { left + cut - slant, top + side } };

  pen.closed = true;
  ac_draw_path (drawing, pen, corners, G_N_ELEMENTS (corners));
}

static void
draw_solid (AcDrawing *drawing, const AcCounter *counter)
{
  AcRgb colour = ac_rgb_mix (ac_brush_legible (counter->emblem.colour), 0, 0.14);

  for (int spread = 0; spread < 3; spread++)
    draw_outline (drawing, (AcPen){ .fill = { 0x2a1c08, 0.13 } }, counter, -spread, 2);
  draw_outline (drawing, (AcPen){ AC_SOLID (colour), AC_SOLID (ac_rgb_mix (colour, 0, 0.45)), 1 }, counter, 0.5, 0);
  if (!counter->slim)
    draw_outline (drawing, (AcPen){ .line = { AC_MAP_GILT, 0.75 }, .width = 0.7 }, counter, 2.5, 0);
}

/* As on an old plan: foot is a solid bar, horse is parted from corner to corner, and guns are a ball. */
static void
draw_arm (AcDrawing *drawing, const char *symbol, AcPaint ink)
{
  AcRect box = { middle.x - STEADY_WIDTH / 2.0 + 7, middle.y - 3.5, 11, 7 };
  AcVec half[] = { { box.x, box.y + box.height },
                   { box.x + box.width, box.y },
                   { box.x + box.width, box.y + box.height } };
  AcPen solid = { .fill = ink, .closed = true };

  ac_draw_box (drawing, (AcPen){ .line = ink, .width = 0.9 }, box);
  if (g_strcmp0 (symbol, "cavalry") == 0)
    ac_draw_path (drawing, solid, half, G_N_ELEMENTS (half));
  else if (g_strcmp0 (symbol, "artillery") == 0)
    ac_draw_oval (drawing, solid, ac_rect_centre (box), (AcVec){ 2, 2 });
  else
    ac_draw_box (drawing, solid, box);
}

static void
paint_about (cairo_t *cr, const AcDrawing *drawing, AcVec centre, double zoom)
{
  ac_paint_drawing (cr, drawing, ac_rect_about (centre, drawing->size.x * zoom, drawing->size.y * zoom));
}

void
ac_paint_block (cairo_t *cr, const AcCounter *counter, AcVec centre, double zoom, double alpha)
{
  g_autoptr (AcDrawing) drawing = ac_drawing_new (2 * middle.x, 2 * middle.y);
  AcEmblem emblem = counter->emblem;
  double mark = counter->steady && !emblem.reported ? ARM_WIDTH : 0;
  double size = !counter->slim && g_utf8_strlen (counter->face, -1) > 12 ? 10.5 : 12.5;
  AcPaint ink = { emblem.reported ? ac_brush_legible (emblem.colour) : AC_MAP_IVORY, alpha };

  if (emblem.reported)
    draw_outline (drawing, (AcPen){ { AC_MAP_IVORY, 0.92 }, ink, 1.4, .dashed = true }, counter, 0.7, 0);
  else
    draw_solid (drawing, counter);
  if (mark > 0)
    draw_arm (drawing, emblem.symbol, ink);
  ac_draw_text (drawing, (AcHand){ size, ink, 0.5, .bold = true, .room = ac_block_size (counter).x - 11 - mark },
                (AcVec){ middle.x + mark / 2, middle.y + size / 3 }, "%s", counter->face);
  paint_about (cr, drawing, centre, zoom);
}

void
ac_paint_block_label (cairo_t *cr, const AcCounter *counter, AcVec centre, double scale, double alpha)
{
  if (ac_block_label_height (counter) == 0)
    return;

  g_autoptr (AcDrawing) drawing = ac_drawing_new (2 * middle.x, 2 * middle.y);
  double zoom = ac_block_zoom (counter, scale);
  double room = counter->room.x * scale / zoom - GAP;
  AcVec at = { middle.x, middle.y + AC_BLOCK_HEIGHT / 2.0 + NAME_HEIGHT - 3 };
  AcHand hand = { 15,
                  { ac_rgb_mix (ac_brush_legible (counter->emblem.colour), 0, 0.25), alpha },
                  0.5,
                  .serif = true,
                  .bold = true,
                  .italic = counter->emblem.reported,
                  .halo = { AC_MAP_IVORY, 0.88 },
                  .room = CLAMP (room, AC_BLOCK_WIDTH, 1.8 * AC_BLOCK_WIDTH) };

  ac_draw_text (drawing, hand, at, "%s", counter->label);
  hand.size = 13;
  hand.italic = true;
  if (counter->note)
    ac_draw_text (drawing, hand, (AcVec){ at.x, at.y + NOTE_HEIGHT }, "%s", counter->note);
  paint_about (cr, drawing, centre, zoom);
}
