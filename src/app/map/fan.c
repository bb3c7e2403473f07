#include "app/map/fan.h"

#include "base/array.h"
#include "base/language.h"
#include "render/map/counter-painter.h"

#include <math.h>

#define CELL_WIDTH 98
#define CELL_HEIGHT 90
#define PADDING 7
#define FOOTER_HEIGHT 18
#define TAIL 9
#define STACK_CLEARANCE 40

/* Keeps the card from under the controls that float along the window's edges. */
#define WINDOW_MARGIN 64

static void
arrange (AcFan *fan, AcRect room)
{
  int count = (int) fan->members->len;
  double above = fan->anchor.y - STACK_CLEARANCE - room.y;
  double below = room.y + room.height - fan->anchor.y - STACK_CLEARANCE;
  int most_columns = (int) fmax (2, (room.width - 2 * PADDING) / CELL_WIDTH);
  int most_rows = (int) fmax (1, (fmax (above, below) - 2 * PADDING - FOOTER_HEIGHT) / CELL_HEIGHT);
  int rows = MIN ((int) ceil (sqrt (count / 4.0)), most_rows);

  fan->columns = MIN ((count + rows - 1) / rows, most_columns);
  rows = MIN ((count + fan->columns - 1) / fan->columns, most_rows);
  fan->shown = MIN (count, rows * fan->columns);

  double width = fan->columns * CELL_WIDTH + 2 * PADDING;
  double height = rows * CELL_HEIGHT + 2 * PADDING + (fan->shown < fan->members->len ? FOOTER_HEIGHT : 0);
  double x = fmax (room.x, fmin (fan->anchor.x - width / 2, room.x + room.width - width));
  bool upwards = above >= height || above >= below;

  /* The tail must still reach the stack. */
  x = fmax (fan->anchor.x - width + 3 * TAIL, fmin (x, fan->anchor.x - 3 * TAIL));
  fan->card =
      (AcRect){ round (x), fan->anchor.y + (upwards ? -STACK_CLEARANCE - height : STACK_CLEARANCE), width, height };
}

AcFan *
ac_fan_new (const AcStack *stack, AcRect window)
{
  AcFan *fan = g_new0 (AcFan, 1);

  fan->members = ac_array_new (sizeof (AcCounter), NULL);
  for (guint i = 0; i < ac_stack_count (stack); i++)
    g_array_append_vals (fan->members, ac_stack_member (stack, i), 1);
  fan->anchor = stack->centre;
  arrange (fan, ac_rect_grow (window, -WINDOW_MARGIN));
  return fan;
}

void
ac_fan_free (AcFan *fan)
{
  g_array_unref (fan->members);
  g_free (fan);
}

bool
ac_fan_follow (AcFan *fan, const AcScene *scene)
{
  g_autoptr (GHashTable) counters = g_hash_table_new (g_int64_hash, g_int64_equal);

  AC_EACH (AcCounter, counter, scene->counters)
    g_hash_table_insert (counters, (gpointer) &counter->id, (gpointer) counter);
  AC_EACH_MUTABLE (AcCounter, member, fan->members)
    {
      const AcCounter *counter = g_hash_table_lookup (counters, &member->id);

      if (!counter || !ac_point_equal (counter->at, member->at))
        return false;
      *member = *counter;
    }
  return true;
}

bool
ac_fan_holds (const AcFan *fan, AcId counter)
{
  AC_EACH (AcCounter, member, fan->members)
    if (member->id == counter)
      return true;
  return false;
}

static AcRect
cell_box (const AcFan *fan, guint index)
{
  guint row = index / fan->columns;
  guint column = index % fan->columns;

  return (AcRect){ fan->card.x + PADDING + column * CELL_WIDTH, fan->card.y + PADDING + row * CELL_HEIGHT, CELL_WIDTH,
                   CELL_HEIGHT };
}

static AcVec
frame_centre (AcRect cell)
{
  return (AcVec){ cell.x + cell.width / 2, cell.y + 32 };
}

const AcCounter *
ac_fan_member_at (const AcFan *fan, AcVec point, AcVec *centre)
{
  for (guint i = 0; i < fan->shown; i++)
    if (ac_rect_contains (cell_box (fan, i), point))
      {
        *centre = frame_centre (cell_box (fan, i));
        return &g_array_index (fan->members, AcCounter, i);
      }
  return NULL;
}

static void
paint_card (const AcFan *fan, cairo_t *cr)
{
  bool upwards = fan->card.y < fan->anchor.y;
  AcRect shadow = { fan->card.x, fan->card.y + 2, fan->card.width, fan->card.height };

  ac_brush_shadow (cr, shadow, 12, 10, 0.26);
  ac_brush_colour (cr, AC_MAP_HALO, 1);
  ac_brush_rounded (cr, fan->card, 12);
  cairo_fill (cr);
  cairo_move_to (cr, fan->anchor.x - TAIL, fan->card.y + (upwards ? fan->card.height : 0));
  cairo_rel_line_to (cr, TAIL, upwards ? TAIL : -TAIL);
  cairo_rel_line_to (cr, TAIL, upwards ? -TAIL : TAIL);
  cairo_fill (cr);
}

static void
paint_member (cairo_t *cr, const AcPaintbox *paintbox, const AcCounter *member, AcRect cell)
{
  AcVec centre = frame_centre (cell);
  AcLegend name = { AC_TYPEFACE_CARD, ac_brush_legible (member->emblem.colour), member->label ? member->label : "" };
  AcCounter narrow = *member;

  narrow.slim = false;
  if (member->selected)
    ac_paint_selection (cr, cell);
  ac_paint_counter (cr, paintbox, &narrow, centre);
  ac_lettering_paint (paintbox->lettering, cr, name, (AcVec){ centre.x, centre.y + 39 });
}

void
ac_fan_paint (const AcFan *fan, cairo_t *cr, const AcPaintbox *paintbox)
{
  guint hidden = fan->members->len - fan->shown;

  paint_card (fan, cr);
  for (guint i = 0; i < fan->shown; i++)
    paint_member (cr, paintbox, &g_array_index (fan->members, AcCounter, i), cell_box (fan, i));
  if (hidden > 0)
    {
      g_autofree char *more = g_strdup_printf (ngettext ("and %u more", "and %u more", hidden), hidden);

      ac_lettering_paint (paintbox->lettering, cr, (AcLegend){ AC_TYPEFACE_SCALE, AC_RGB_INK, more },
                          (AcVec){ ac_rect_centre (fan->card).x, fan->card.y + fan->card.height - 14 });
    }
}
