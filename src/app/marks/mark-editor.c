#include "app/marks/mark-editor.h"

#include "app/marks/mark-menus.h"
#include "app/marks/mark-pictures.h"
#include "app/marks/pencil.h"
#include "app/room/ask.h"
#include "render/map/figure-painter.h"
#include "rules/core/core.h"
#include "rules/core/marks.h"

#include <math.h>

#define WHOLE (-1)
#define REST_MILLISECONDS 450

/* In pixels. */
#define HANDLE_REACH 9
#define HANDLE_SPACING 15
#define ROOM_FOR_A_SPARE 48
#define NUDGE 2
#define LONG_NUDGE 16
#define DUPLICATE_OFFSET 24

typedef struct
{
  AcVec at;  /* In the plane. */
  int index; /* Of its point; or, for a spare, the one that a point there would have. */
  bool spare;
} Handle;

static double
scale_of (const AcMarkEditor *self)
{
  return ac_map_view_viewport (self->instrument.view)->scale;
}

static AcVec
in_plane (const AcMarkEditor *self, AcVec metres)
{
  return (AcVec){ metres.x * scale_of (self), metres.y * scale_of (self) };
}

static const AcMark *
selected_mark (AcMarkEditor *self)
{
  const AcMark *mark = ac_room_changeable_mark (self->room, ac_room_selected (self->room));

  if (!self->draft && (!mark || mark->entity.id != self->mark || self->chosen >= (int) mark->points->len))
    {
      self->mark = mark ? mark->entity.id : AC_NO_ID;
      self->chosen = WHOLE;
    }
  return mark && mark->entity.id == self->mark ? mark : NULL;
}

static AcPoint *
draft_point (AcMarkEditor *self, int index)
{
  return &g_array_index (self->draft, AcPoint, MAX (index, 0));
}

/* The line passes through each point in turn, so one walk along it finds them all. A crowded point has no handle. */
static GArray *
handles_of (AcMarkEditor *self, const AcMark *mark, GArray *points)
{
  AcShape shape = { .kind = AC_SHAPE_MARK, .points = points, .style = ac_mark_style (mark) };
  GArray *handles = ac_array_new (sizeof (Handle), NULL);
  g_auto (AcFigure) figure = { 0 };
  int count = (int) points->len;
  int ends = count + (ac_mark_type_is_closed (mark->type) && count > 2);
  double before = 0, last_shown = -INFINITY;
  guint vertex = 0;

  if (mark->type == AC_MARK_TEXT || !ac_figure_from_shape (&figure, &shape, scale_of (self)))
    return handles;
  for (int i = 0; i < ends; i++)
    {
      AcVec at = ac_plane_point (g_array_index (points, AcPoint, i % count), scale_of (self));

      while (vertex + 1 < figure.line->len
             && ac_vec_distance (g_array_index (figure.line, AcVertex, vertex).at, at) > 0.05)
        vertex++;

      double along = g_array_index (figure.line, AcVertex, vertex).along;
      if (along - before > ROOM_FOR_A_SPARE)
        *(Handle *) ac_array_grow (handles) = (Handle){ ac_figure_point (&figure, (before + along) / 2), i, true };
      before = along;
      if (i == count || (along - last_shown < HANDLE_SPACING && i != count - 1 && i != self->chosen))
        continue;
      *(Handle *) ac_array_grow (handles) = (Handle){ at, i };
      last_shown = along;
    }
  return handles;
}

static bool
find_handle (AcMarkEditor *self, const AcMark *mark, AcVec metres, Handle *found)
{
  g_autoptr (GArray) handles = handles_of (self, mark, mark->points);
  double nearest = HANDLE_REACH;

  AC_EACH (Handle, handle, handles)
    if (ac_vec_distance (handle->at, in_plane (self, metres)) < nearest)
      {
        nearest = ac_vec_distance (handle->at, in_plane (self, metres));
        *found = *handle;
      }
  return nearest < HANDLE_REACH;
}

AcId
ac_mark_editor_find (AcMarkEditor *self, AcVec metres)
{
  const AcLayout *layout = ac_map_view_layout (self->instrument.view);
  AcId id = ac_layout_mark_at (layout, in_plane (self, metres));

  return id && !ac_layout_stack_at (layout, in_plane (self, metres)) && ac_room_changeable_mark (self->room, id)
             ? id
             : AC_NO_ID;
}

static bool
reset (AcInstrument *instrument)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  bool busy = self->draft || self->chosen != WHOLE;

  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_pointer (&self->draft, g_array_unref);
  self->altered = false;
  self->chosen = WHOLE;
  return busy;
}

static void
commit (AcMarkEditor *self)
{
  g_autoptr (JsonObject) args = self->altered ? ac_reshaping_args (self->mark, self->draft) : NULL;
  int chosen = self->chosen;

  reset (&self->instrument);
  self->chosen = chosen;
  if (args && ac_room_changeable_mark (self->room, self->mark))
    ac_room_try (self->room, &ac_mark_edit, args);
}

static void
begin_draft (AcMarkEditor *self, const AcMark *mark)
{
  if (!self->draft)
    self->draft = g_array_copy (mark->points);
}

static void
shift (AcMarkEditor *self, int dx, int dy)
{
  for (int i = 0; i < (int) self->draft->len; i++)
    if (self->chosen == WHOLE || self->chosen == i)
      *draft_point (self, i) = (AcPoint){ draft_point (self, i)->x + dx, draft_point (self, i)->y + dy };
  self->altered |= dx != 0 || dy != 0;
}

static void
remove_chosen (AcMarkEditor *self, const AcMark *mark)
{
  begin_draft (self, mark);
  if (self->draft->len > ac_mark_fewest_points (mark->type))
    {
      g_array_remove_index (self->draft, (guint) self->chosen);
      self->altered = true;
    }
  else
    ac_room_notice (self->room, _ ("The mark needs every point that it has."), false);
  self->chosen = WHOLE;
  commit (self);
}

static bool
press (AcInstrument *instrument, AcTouch touch)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  Handle handle = { .index = WHOLE };

  commit (self);

  const AcMark *mark = selected_mark (self);
  if (!mark
      || (!find_handle (self, mark, touch.metres, &handle) && ac_mark_editor_find (self, touch.metres) != self->mark))
    return false;

  /* The first click of two may have selected the mark, and so cannot have been aimed at a handle. */
  if (touch.twice && !handle.spare && handle.index != WHOLE && handle.index == self->chosen)
    {
      remove_chosen (self, mark);
      return true;
    }
  begin_draft (self, mark);
  self->chosen = handle.index;
  if (handle.spare)
    g_array_insert_vals (
        self->draft, (guint) handle.index,
        (AcPoint[]){ ac_vec_round ((AcVec){ handle.at.x / scale_of (self), handle.at.y / scale_of (self) }) }, 1);
  self->grip = (AcVec){ draft_point (self, self->chosen)->x - touch.metres.x,
                        draft_point (self, self->chosen)->y - touch.metres.y };
  return true;
}

static void
drag (AcInstrument *instrument, AcTouch touch)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  AcVec wanted = { touch.metres.x + self->grip.x, touch.metres.y + self->grip.y };
  AcPoint to = ac_vec_round (touch.free ? wanted : ac_snap_mark_point (instrument->view, wanted));

  if (self->draft && touch.dragged)
    shift (self, to.x - draft_point (self, self->chosen)->x, to.y - draft_point (self, self->chosen)->y);
}

static void
release (AcInstrument *instrument, AcTouch touch)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  const AcMark *mark = selected_mark (self);

  if (touch.dragged || (mark && self->draft && self->draft->len != mark->points->len))
    self->chosen = WHOLE;
  commit (self);
}

static bool
click (AcInstrument *instrument, AcTouch touch)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  AcId id = ac_mark_editor_find (self, touch.metres);

  if (id)
    ac_room_select (self->room, id);
  return id != AC_NO_ID;
}

static void
select_next (AcMarkEditor *self, int step)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();
  int at = step > 0 ? -1 : 0;

  commit (self);
  AC_EACH_ENTITY (AcEntity, mark, ac_room_world (self->room), &ac_mark_kind)
    if (ac_room_changeable_mark (self->room, mark->id))
      {
        at = mark->id == ac_room_selected (self->room) ? (int) marks->len : at;
        g_ptr_array_add (marks, (gpointer) mark);
      }
  if (marks->len == 0)
    return;

  const AcMark *next = marks->pdata[(at + step + (int) marks->len) % (int) marks->len];
  ac_map_view_reveal (self->instrument.view, g_array_index (next->points, AcPoint, next->points->len / 2));
  ac_room_select (self->room, next->entity.id);
}

static void
on_rested (gpointer data)
{
  ((AcMarkEditor *) data)->rest = 0;
  commit (data);
}

static bool
nudge (AcMarkEditor *self, const AcMark *mark, guint key, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int metres = (int) fmax (1, round ((state & GDK_SHIFT_MASK ? LONG_NUDGE : NUDGE) / scale_of (self)));

  if (!across && !down)
    return false;
  begin_draft (self, mark);
  shift (self, across * metres, down * metres);
  g_clear_handle_id (&self->rest, g_source_remove);
  self->rest = g_timeout_add_once (REST_MILLISECONDS, on_rested, self);
  return true;
}

/* Half way to the next point; or to the one before, at the end of a line. */
static void
insert_point (AcMarkEditor *self, const AcMark *mark)
{
  begin_draft (self, mark);

  int count = (int) self->draft->len;
  int before = ac_mark_type_is_closed (mark->type) ? self->chosen : MIN (self->chosen, count - 2);
  AcPoint between = ac_vec_round (
      ac_vec_between (ac_vec (*draft_point (self, before)), ac_vec (*draft_point (self, (before + 1) % count)), 0.5));

  self->chosen = before + 1;
  g_array_insert_val (self->draft, (guint) self->chosen, between);
  self->altered = true;
  commit (self);
}

static bool
on_key (AcInstrument *instrument, guint key, GdkModifierType state)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  const AcMark *mark = selected_mark (self);
  int count = mark ? (int) mark->points->len : 0;

  if (self->draft && !self->rest)
    return false;
  if (gdk_keyval_to_lower (key) == GDK_KEY_n)
    select_next (self, state & GDK_SHIFT_MASK ? -1 : +1);
  else if (count > 1 && (key == GDK_KEY_period || key == GDK_KEY_comma))
    self->chosen = (self->chosen + 1 + (key == GDK_KEY_period ? 1 : count)) % (count + 1) - 1;
  else if (mark && self->chosen != WHOLE && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && count > 1)
    remove_chosen (self, mark);
  else if (count > 1 && self->chosen != WHOLE && key == GDK_KEY_Insert)
    insert_point (self, mark);
  else
    return mark && nudge (self, mark, key, state);
  return true;
}

/* The mark is baked where it was, so while it is in hand that is veiled. */
static void
paint_highlight (AcMarkEditor *self, cairo_t *cr)
{
  const AcLayout *layout = ac_map_view_layout (self->instrument.view);
  AcRect window = ac_viewport_window (ac_map_view_viewport (self->instrument.view));

  ac_brush_colour (cr, self->altered ? AC_MAP_HALO : AC_MAP_ACCENT, self->altered ? 0.6 : 0.22);
  AC_EACH (AcFigure, figure, layout->figures)
    if (figure->mark == self->mark)
      ac_figure_trace_over (figure, cr, window, 14);
  AC_EACH (AcCaption, caption, layout->captions)
    if (caption->mark == self->mark && ac_rect_overlaps (caption->box, window))
      ac_brush_rounded (cr, ac_rect_grow (caption->box, 4), 6);
  cairo_fill (cr);
}

static void
paint (AcInstrument *instrument, cairo_t *cr)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  const AcMark *mark = selected_mark (self);

  if (!mark)
    return;

  g_autoptr (GArray) handles = handles_of (self, mark, self->draft ? self->draft : mark->points);
  paint_highlight (self, cr);
  if (self->altered && self->draft)
    ac_paint_draft_mark (instrument->view, cr, mark, self->draft);
  AC_EACH (Handle, handle, handles)
    ac_paint_handle (instrument->view, cr, handle->at,
                     handle->spare                   ? AC_HANDLE_SPARE
                     : handle->index == self->chosen ? AC_HANDLE_CHOSEN
                                                     : AC_HANDLE_POINT);
}

static const char *
cursor (AcInstrument *instrument, AcVec metres)
{
  AcMarkEditor *self = (AcMarkEditor *) instrument;
  const AcMark *mark = selected_mark (self);
  Handle handle;

  if (self->draft)
    return "grabbing";
  if (mark && find_handle (self, mark, metres, &handle))
    return handle.spare ? "copy" : "crosshair";

  AcId under = ac_mark_editor_find (self, metres);
  return !under ? NULL : under == self->mark ? "move" : "pointer";
}

void
ac_mark_editor_turn_round (AcMarkEditor *self)
{
  commit (self);

  const AcMark *mark = selected_mark (self);
  if (!mark)
    return;
  begin_draft (self, mark);
  for (guint i = 0; i < mark->points->len; i++)
    *draft_point (self, (int) i) = g_array_index (mark->points, AcPoint, mark->points->len - 1 - i);
  self->altered = true;
  commit (self);
}

void
ac_mark_editor_duplicate (AcMarkEditor *self)
{
  const AcMark *mark = selected_mark (self);
  ac_autoboxed AcMarkArgs *args = ac_boxed_new (&ac_mark_add.args);
  int offset = (int) ceil (DUPLICATE_OFFSET / scale_of (self));
  AcId newest = AC_NO_ID;

  if (!mark)
    return;
  ac_record_copy_matching (&ac_mark_add.args, args, &ac_mark_kind.record, mark);
  AC_EACH_MUTABLE (AcPoint, point, args->points)
    *point = (AcPoint){ point->x + offset, point->y + offset };

  g_autoptr (JsonObject) json = ac_record_to_json (&ac_mark_add.args, args);
  if (!ac_room_try (self->room, &ac_mark_add, json))
    return;
  AC_EACH_ENTITY (AcMark, each, ac_room_world (self->room), &ac_mark_kind)
    newest = each->overlay == args->overlay ? each->entity.id : newest;
  ac_room_select (self->room, newest);
}

void
ac_mark_editor_init (AcMarkEditor *self, AcRoom *room)
{
  static const AcInstrumentClass klass = { press,         drag,           release,        .click = click,
                                           .key = on_key, .reset = reset, .paint = paint, .cursor = cursor };

  *self = (AcMarkEditor){ { &klass }, room, .chosen = WHOLE };
}
