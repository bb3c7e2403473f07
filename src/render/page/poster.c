/* Every sheet shows part of one layout, so what lies in an overlap is the same on both sheets. A map and a bare overlay
 * with the same area, size and paper have the same sheets, and so the same register marks. */
#include "render/poster.h"

#include "base/array.h"
#include "base/language.h"
#include "render/map/grid.h"
#include "render/map/printed-ground.h"
#include "render/map/scale-bar.h"
#include "render/map/scene-painter.h"
#include "render/page/strip.h"
#include "render/unhinted.h"

#include <math.h>

#define MM (72 / 25.4)
#define MARGIN (12 * MM)
#define OVERLAP (AC_POSTER_OVERLAP_MM * MM)
#define FOOTER 50.0
#define NOTE_HEIGHT 12.0
#define TICK 9.0
#define REGISTER_RADIUS 5.0
#define KEY_WIDTH 56.0
#define BAR_ROOM 150.0

/* Of a sheet, so that rounding does not call for another. */
#define SLACK 1e-6

typedef struct
{
  const AcPoster *poster;
  const AcExcerpt *excerpt;
  int column, row;
  AcRect frame; /* In points. */
  double scale; /* From here on it is the plane. */
  AcRect whole, window;
} Sheet;

static AcRect
frame_on (AcPaper paper)
{
  return (AcRect){ MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - FOOTER };
}

static double
span_of (double sheets, double frame)
{
  return sheets * (frame - OVERLAP) + OVERLAP;
}

static int
sheets_for (double length, double frame)
{
  double sheets = ceil ((length - OVERLAP) / (frame - OVERLAP) - SLACK);

  return (int) CLAMP (sheets, 1, 30000);
}

static double
points_a_metre (double scale)
{
  return 1000 * MM / scale;
}

/* Three figures, so that the scale which is printed is exact. */
static double
round_up (double scale)
{
  double unit = pow (10, fmax (0, floor (log10 (scale)) - 2));

  return ceil (scale / unit) * unit;
}

static AcPoster
plan_on (AcRect area, AcPosterSize size, AcPaper paper)
{
  AcRect frame = frame_on (paper);
  double scale = size.scale ? size.scale
                            : round_up (1000 * MM
                                        * fmax (area.width / span_of (MAX (size.across, 1), frame.width),
                                                area.height / span_of (MAX (size.across, 1), frame.height)));

  return (AcPoster){ paper, scale, sheets_for (area.width * points_a_metre (scale), frame.width),
                     sheets_for (area.height * points_a_metre (scale), frame.height) };
}

bool
ac_poster_plan (const AcExcerpt *excerpt, AcPosterSize size, AcPaper paper, AcPoster *poster, GError **error)
{
  AcPoster upright = plan_on (excerpt->area, size, paper);
  AcPoster turned = plan_on (excerpt->area, size, (AcPaper){ paper.height, paper.width });
  bool turn = size.scale ? turned.columns * turned.rows < upright.columns * upright.rows : turned.scale < upright.scale;

  *poster = turn ? turned : upright;
  if (size.scale && !ac_excerpt_is_to_scale (excerpt))
    return ac_refuse (error, _ ("This map has no scale yet. Set one first, or print it by the number of sheets."));
  return poster->columns * poster->rows <= AC_POSTER_MAX_SHEETS
         || ac_refuse (error,
                       _ ("That would take %d sheets, and the limit is %d. Choose a smaller scale or less of the map."),
                       poster->columns * poster->rows, AC_POSTER_MAX_SHEETS);
}

char *
ac_poster_scale_text (const AcPoster *poster)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%.0f", poster->scale);
  for (gssize gap = (gssize) text->len - 3; gap > 0; gap -= 3)
    g_string_insert_c (text, gap, ' ');
  return g_string_free (g_string_prepend (text, "1:"), FALSE);
}

static Sheet
find_sheet (const AcPoster *poster, const AcExcerpt *excerpt, int number)
{
  Sheet sheet = { poster,
                  excerpt,
                  number % poster->columns,
                  number / poster->columns,
                  frame_on (poster->paper),
                  points_a_metre (poster->scale) / AC_POINTS_PER_PIXEL };
  AcRect frame = sheet.frame;

  sheet.whole = ac_rect_about (ac_rect_centre (ac_rect_scale (excerpt->area, sheet.scale)),
                               span_of (poster->columns, frame.width) / AC_POINTS_PER_PIXEL,
                               span_of (poster->rows, frame.height) / AC_POINTS_PER_PIXEL);
  sheet.window = ac_rect_scale ((AcRect){ sheet.column * (frame.width - OVERLAP), sheet.row * (frame.height - OVERLAP),
                                          frame.width, frame.height },
                                1 / AC_POINTS_PER_PIXEL);
  sheet.window.x += sheet.whole.x;
  sheet.window.y += sheet.whole.y;
  return sheet;
}

/* A preview needs no more dots than the screen has. */
static double
dots_for (cairo_t *cr)
{
  double dots = 1;
  double down = 0;

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return AC_PRINTED_DOTS;
  cairo_user_to_device_distance (cr, &dots, &down);
  return hypot (dots, down);
}

static void
paint_cross (cairo_t *cr, AcVec at, double arm, double radius)
{
  cairo_move_to (cr, at.x - arm, at.y);
  cairo_rel_line_to (cr, 2 * arm, 0);
  cairo_move_to (cr, at.x, at.y - arm);
  cairo_rel_line_to (cr, 0, 2 * arm);
  if (radius > 0)
    ac_brush_circle (cr, at, radius);
  cairo_stroke (cr);
}

/* The first or the last grid line that is well inside this stretch of the plane. */
static const AcGridLine *
pick_line (const GArray *lines, double scale, double start, double length, bool last)
{
  const double clearance = 2.5 * OVERLAP / AC_POINTS_PER_PIXEL;
  const AcGridLine *picked = NULL;

  AC_EACH (AcGridLine, line, lines)
    if (fabs (line->metres * scale - start - length / 2) <= length / 2 - clearance
        && (!picked || (line->metres > picked->metres) == last))
      picked = line;
  return picked;
}

/* As on a staff overlay, two grid intersections are marked and numbered, so that it fits any copy of the map. */
static void
paint_grid_crosses (const Sheet *sheet, cairo_t *cr, AcLettering *lettering)
{
  AcGround ground = sheet->excerpt->scene->ground;

  ground.grid = true;

  g_autoptr (GArray) eastings = ac_grid_lines (&ground, sheet->scale, true);
  g_autoptr (GArray) northings = ac_grid_lines (&ground, sheet->scale, false);
  for (int last = false; last <= true; last++)
    {
      const AcGridLine *east = pick_line (eastings, sheet->scale, sheet->window.x, sheet->window.width, last);
      const AcGridLine *north = pick_line (northings, sheet->scale, sheet->window.y, sheet->window.height, last);

      if (!east || !north)
        return;

      AcVec at = { east->metres * sheet->scale, north->metres * sheet->scale };
      ac_brush_colour (cr, AC_INK_TEXT, 1);
      cairo_set_line_width (cr, 0.9);
      paint_cross (cr, at, 26, 0);
      ac_lettering_paint (lettering, cr, (AcLegend){ AC_TYPEFACE_SCALE, AC_INK_TEXT, east->number },
                          (AcVec){ at.x, at.y - 35 });
      ac_lettering_paint (lettering, cr, (AcLegend){ AC_TYPEFACE_SCALE, AC_INK_TEXT, north->number },
                          (AcVec){ at.x - 40, at.y });
    }
}

static void
paint_map (const Sheet *sheet, AcTileCache *tiles, const AcPaintbox *paintbox, cairo_t *cr)
{
  const AcScene *scene = sheet->excerpt->scene;
  g_autoptr (AcLayout) layout =
      ac_layout_new (scene, sheet->scale, paintbox->lettering, &(AcPrintArea){ sheet->whole });

  cairo_save (cr);
  ac_brush_rectangle (cr, sheet->frame);
  cairo_clip (cr);
  cairo_translate (cr, sheet->frame.x, sheet->frame.y);
  cairo_scale (cr, AC_POINTS_PER_PIXEL, AC_POINTS_PER_PIXEL);
  cairo_translate (cr, -sheet->window.x, -sheet->window.y);
  if (!sheet->excerpt->bare)
    ac_paint_ground (cr, tiles, scene, sheet->scale, sheet->window, dots_for (cr));
  ac_paint_layout (cr, paintbox, layout, sheet->window);
  if (ac_scene_has_scale (scene) && sheet->excerpt->bare)
    paint_grid_crosses (sheet, cr, paintbox->lettering);
  else if (ac_scene_has_scale (scene))
    ac_paint_grid_numbers (cr, paintbox->lettering, layout, sheet->window);
  cairo_restore (cr);
}

/* They stand in the middle of the overlaps, so each falls exactly on one of its neighbour's. */
static void
paint_register_marks (const Sheet *sheet, cairo_t *cr)
{
  AcRect inner = ac_rect_grow (sheet->frame, -OVERLAP / 2);

  for (int halo = !sheet->excerpt->bare; halo >= 0; halo--)
    {
      ac_brush_colour (cr, halo ? AC_INK_PAPER : AC_INK_TEXT, 1);
      cairo_set_line_width (cr, halo ? 1.6 : 0.5);
      for (int right = 0; right <= 1; right++)
        for (int low = 0; low <= 1; low++)
          paint_cross (cr, (AcVec){ inner.x + right * inner.width, inner.y + low * inner.height }, 2 * REGISTER_RADIUS,
                       REGISTER_RADIUS);
    }
}

static void
paint_scale_bar (const Sheet *sheet, AcLettering *lettering, cairo_t *cr)
{
  AcVec corner = { sheet->frame.x + sheet->frame.width - KEY_WIDTH - BAR_ROOM - 10,
                   sheet->poster->paper.height - MARGIN };
  AcScaleBar bar = ac_scale_bar_make (lettering, sheet->excerpt->scene, sheet->scale,
                                      BAR_ROOM / AC_POINTS_PER_PIXEL - 50, (AcVec){ 0, 0 });

  cairo_save (cr);
  cairo_translate (cr, corner.x + BAR_ROOM - bar.plate.width * AC_POINTS_PER_PIXEL, corner.y);
  cairo_scale (cr, AC_POINTS_PER_PIXEL, AC_POINTS_PER_PIXEL);
  ac_scale_bar_paint (&bar, cr, lettering);
  cairo_restore (cr);
}

static void
write_text (AcStrip *strip, PangoContext *context, AcTypeStyle style, const char *text, AcRect room)
{
  bool upwards = room.height > room.width;
  g_autoptr (AcPassage) passage = ac_passage_new_fitted (
      context, style, NULL, text, upwards ? (AcVec){ room.height, room.width } : (AcVec){ room.width, room.height });

  (upwards ? ac_strip_write_upwards : ac_strip_write_within) (strip, passage, room);
}

/* Beside each edge that has a neighbour: its number, and ticks where its own edge will lie. */
static void
add_join (AcStrip *strip, PangoContext *context, const Sheet *sheet, int across, int down)
{
  int column = sheet->column + across;
  int row = sheet->row + down;
  AcRect frame = sheet->frame;
  AcVec middle = ac_rect_centre (frame);

  if (column < 0 || column >= sheet->poster->columns || row < 0 || row >= sheet->poster->rows)
    return;

  g_autofree char *note = g_strdup_printf (_ ("Overlaps sheet %d by %d mm"), row * sheet->poster->columns + column + 1,
                                           AC_POSTER_OVERLAP_MM);
  AcVec beside = { middle.x + across * (frame.width + NOTE_HEIGHT) / 2,
                   middle.y + down * (frame.height + NOTE_HEIGHT) / 2 };
  write_text (strip, context, (AcTypeStyle){ AC_FACE_SANS, 6.5, AC_INK_MUTED, PANGO_ALIGN_CENTER }, note,
              across ? ac_rect_about (beside, NOTE_HEIGHT, frame.height)
                     : ac_rect_about (beside, frame.width, NOTE_HEIGHT));
  for (int end = -1; end <= 1; end += 2)
    ac_strip_fill (strip,
                   across ? ac_rect_about ((AcVec){ middle.x + across * (frame.width / 2 - OVERLAP),
                                                    middle.y + end * (frame.height + TICK) / 2 },
                                           0.6, TICK)
                          : ac_rect_about ((AcVec){ middle.x + end * (frame.width + TICK) / 2,
                                                    middle.y + down * (frame.height / 2 - OVERLAP) },
                                           TICK, 0.6),
                   0, AC_INK_TEXT);
}

/* A small plan of the sheets, with this one filled in. */
static void
add_key (AcStrip *strip, const Sheet *sheet, AcRect room)
{
  const AcPoster *poster = sheet->poster;
  double shrink =
      fmin (room.width / poster->columns / sheet->frame.width, room.height / poster->rows / sheet->frame.height);
  AcVec cell = { sheet->frame.width * shrink, sheet->frame.height * shrink };

  for (int row = 0; row < poster->rows; row++)
    for (int column = 0; column < poster->columns; column++)
      {
        AcRect box = { room.x + room.width - (poster->columns - column) * cell.x,
                       room.y + room.height - (poster->rows - row) * cell.y, cell.x, cell.y };

        if (row == sheet->row && column == sheet->column)
          ac_strip_fill (strip, box, 0, AC_INK_MUTED);
        ac_strip_outline (strip, box, 0, 0.4, AC_INK_MUTED);
      }
}

static char *
particulars (const Sheet *sheet)
{
  const AcPoster *poster = sheet->poster;
  g_autofree char *scale = ac_poster_scale_text (poster);
  g_autofree char *number = g_strdup_printf (_ ("Sheet %d of %d"), sheet->row * poster->columns + sheet->column + 1,
                                             poster->columns * poster->rows);

  return ac_excerpt_is_to_scale (sheet->excerpt)
             ? g_strdup_printf (_ ("%s · Scale %s when printed at actual size"), number, scale)
             : g_strdup (number);
}

static void
paint_furniture (const Sheet *sheet, cairo_t *cr)
{
  PangoContext *context = ac_unhinted_context_new ();
  g_autoptr (AcStrip) strip = ac_strip_new (0, sheet->poster->paper.height);
  AcRect frame = sheet->frame;
  double top = frame.y + frame.height + NOTE_HEIGHT + 1;
  double width = frame.width - KEY_WIDTH - BAR_ROOM - 16;
  g_autofree char *details = particulars (sheet);

  ac_strip_outline (strip, frame, 0, 0.5, AC_INK_TEXT);
  write_text (strip, context, (AcTypeStyle){ AC_FACE_CAPITALS, 12, AC_INK_TEXT }, sheet->excerpt->title,
              (AcRect){ frame.x, top, width, 15 });
  write_text (strip, context, (AcTypeStyle){ AC_FACE_ITALIC, 9, AC_INK_TEXT }, sheet->excerpt->subtitle,
              (AcRect){ frame.x, top + 15, width, 12 });
  write_text (strip, context, AC_TYPE_CAPTION, details, (AcRect){ frame.x, top + 27, width, 10 });
  for (int side = -1; side <= 1; side += 2)
    {
      add_join (strip, context, sheet, side, 0);
      add_join (strip, context, sheet, 0, side);
    }
  if (sheet->poster->columns * sheet->poster->rows > 1)
    add_key (strip, sheet, (AcRect){ frame.x + frame.width - KEY_WIDTH, top + 2, KEY_WIDTH, FOOTER - NOTE_HEIGHT - 3 });
  strip->scale = 1;
  ac_strip_paint (strip, cr, NULL);
  g_object_unref (context);
}

void
ac_poster_paint (const AcPoster *poster, const AcExcerpt *excerpt, AcTileCache *tiles, int sheet, cairo_t *cr)
{
  g_auto (AcPaintbox) paintbox = ac_paintbox_make (AC_VECTORS);
  Sheet found = find_sheet (poster, excerpt, sheet);

  paint_map (&found, tiles, &paintbox, cr);
  paint_register_marks (&found, cr);
  if (ac_scene_has_scale (excerpt->scene))
    paint_scale_bar (&found, paintbox.lettering, cr);
  paint_furniture (&found, cr);
}
