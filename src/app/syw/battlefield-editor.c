#include "app/syw/battlefield-editor.h"

#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "rules/syw/battlefield/grip.h"
#include "rules/syw/battlefield/table-map.h"

#include <math.h>

#define ACCENT 0x1c71d8U
#define NONE (-1)
#define GRIP_RADIUS 0.9
#define LEAST_DRAG_PIXELS 3
#define DEGREES_A_KEY 5

struct _AcBattlefieldEditor
{
  AdwBin parent;
  AcRoom *room;
  AcDrawingView *picture;
  int square;
  GArray *pieces; /* As they are shown, which during a drag is ahead of the campaign. */
  int picked;

  GArray *before; /* The pieces when the drag began; NULL if there is none. */
  int grip;
  AcVec pressed; /* In pixels. */
  bool dragged;
};

G_DEFINE_FINAL_TYPE (AcBattlefieldEditor, ac_battlefield_editor, ADW_TYPE_BIN)

static AcSywPiece *
in_hand (AcBattlefieldEditor *self)
{
  return self->picked == NONE ? NULL : &g_array_index (self->pieces, AcSywPiece, self->picked);
}

const AcSywPiece *
ac_battlefield_editor_picked (AcBattlefieldEditor *self)
{
  return in_hand (self);
}

static AcSywTableMap
map_of (AcBattlefieldEditor *self)
{
  return ac_syw_table_map (ac_room_view (self->room), self->square);
}

static void
draw_grips (const AcSywTableMap *map, AcDrawing *drawing, const AcSywPiece *piece)
{
  g_autoptr (GArray) trace = ac_syw_piece_trace (piece);
  g_autoptr (GArray) grips = ac_syw_piece_grips (piece);
  bool runs = ac_syw_runs (piece->terrain);

  AC_EACH_MUTABLE (AcVec, point, trace)
    *point = ac_syw_table_map_place (map, *point);
  ac_draw_path (drawing, (AcPen){ .line = AC_SOLID (ACCENT), .width = 0.35, .closed = !runs },
                (const AcVec *) trace->data, trace->len);
  for (guint i = 0; i < grips->len; i++)
    {
      AcVec at = ac_syw_table_map_place (map, g_array_index (grips, AcVec, i));
      AcPen pen = { AC_SOLID (0xffffff), AC_SOLID (ACCENT), 0.35 };

      if (runs || i == AC_SYW_TURNING_GRIP)
        ac_draw_oval (drawing, pen, at, (AcVec){ GRIP_RADIUS, GRIP_RADIUS });
      else
        ac_draw_box (drawing, pen,
                     (AcRect){ at.x - GRIP_RADIUS, at.y - GRIP_RADIUS, 2 * GRIP_RADIUS, 2 * GRIP_RADIUS });
    }
}

static void
redraw (AcBattlefieldEditor *self)
{
  AcSywTableMap map = map_of (self);
  AcDrawing *drawing = ac_syw_table_map_draw (&map, self->pieces);

  if (in_hand (self))
    draw_grips (&map, drawing, in_hand (self));
  ac_drawing_view_set (self->picture, drawing);
}

static void
pick (AcBattlefieldEditor *self, int index)
{
  self->picked = index;
  redraw (self);
  g_signal_emit_by_name (self, "picked");
}

void
ac_battlefield_editor_drop (AcBattlefieldEditor *self)
{
  pick (self, NONE);
}

void
ac_battlefield_editor_show (AcBattlefieldEditor *self, int square)
{
  bool same = square == self->square && ac_room_is_referee (self->room);

  g_clear_pointer (&self->before, g_array_unref);
  g_clear_pointer (&self->pieces, g_array_unref);
  self->square = square;
  self->pieces = ac_syw_battlefield_pieces (ac_room_world (self->room), square);
  gtk_widget_set_focusable (GTK_WIDGET (self), ac_room_is_referee (self->room));
  pick (self, same && self->picked < (int) self->pieces->len ? self->picked : NONE);
}

static void
commit (AcBattlefieldEditor *self)
{
  g_autoptr (GArray) pieces = g_array_ref (self->pieces);

  g_signal_emit_by_name (self, "edited", pieces);
}

void
ac_battlefield_editor_add (AcBattlefieldEditor *self, AcSywTerrain terrain, int levels)
{
  ac_syw_pieces_set_down (self->pieces, terrain, levels);
  self->picked = (int) self->pieces->len - 1;
  commit (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
ac_battlefield_editor_remove (AcBattlefieldEditor *self)
{
  if (!in_hand (self))
    return;
  g_array_remove_index (self->pieces, self->picked);
  self->picked = NONE;
  commit (self);
}

static AcVec
on_table (AcBattlefieldEditor *self, AcVec pixel)
{
  AcSywTableMap map = map_of (self);

  return ac_syw_table_map_locate (&map, ac_drawing_view_locate (self->picture, pixel));
}

static void
begin_drag (AcBattlefieldEditor *self, double x, double y)
{
  if (!ac_room_is_referee (self->room))
    return;

  AcVec at = on_table (self, (AcVec){ x, y });
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->grip = in_hand (self) ? ac_syw_grip_at (in_hand (self), at) : AC_SYW_NO_GRIP;
  if (self->grip == AC_SYW_NO_GRIP)
    pick (self, ac_syw_piece_at (self->pieces, at));
  g_clear_pointer (&self->before, g_array_unref);
  self->before = in_hand (self) ? ac_syw_pieces_copy (self->pieces) : NULL;
  self->pressed = (AcVec){ x, y };
  self->dragged = false;
}

static void
continue_drag (AcBattlefieldEditor *self, double x, double y)
{
  self->dragged = self->before && (self->dragged || hypot (x, y) >= LEAST_DRAG_PIXELS);
  if (!self->dragged)
    return;

  AcVec from = on_table (self, self->pressed);
  AcVec to = on_table (self, (AcVec){ self->pressed.x + x, self->pressed.y + y });
  ac_record_copy (&ac_syw_piece_record, in_hand (self), &g_array_index (self->before, AcSywPiece, self->picked));
  if (self->grip == AC_SYW_NO_GRIP)
    ac_syw_piece_shift (in_hand (self), (AcVec){ to.x - from.x, to.y - from.y });
  else
    ac_syw_piece_pull (in_hand (self), self->grip, to);
  redraw (self);
}

static void
end_drag (AcBattlefieldEditor *self, double x, double y)
{
  continue_drag (self, x, y);
  g_clear_pointer (&self->before, g_array_unref);
  if (self->dragged)
    commit (self);
}

/* An inch at a time, in the direction of the key on the screen. */
static void
nudge (AcBattlefieldEditor *self, AcVec way, GdkModifierType modifiers)
{
  AcSywTableMap map = map_of (self);
  AcVec from = ac_syw_table_map_locate (&map, (AcVec){ 0, 0 });
  AcVec to = ac_syw_table_map_locate (&map, way);

  if (modifiers & GDK_SHIFT_MASK)
    ac_syw_piece_resize (in_hand (self),
                         (AcVec){ in_hand (self)->width + 2 * way.x, in_hand (self)->depth - 2 * way.y });
  else if (modifiers & GDK_CONTROL_MASK)
    ac_syw_piece_turn (in_hand (self), in_hand (self)->angle + DEGREES_A_KEY * (way.x + way.y));
  else
    ac_syw_piece_shift (in_hand (self), (AcVec){ to.x - from.x, to.y - from.y });
  commit (self);
}

static gboolean
press_key (AcBattlefieldEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  AcVec way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (self->before)
    return GDK_EVENT_STOP;
  if (key == GDK_KEY_space && self->pieces->len > 0)
    pick (self, (self->picked + 1) % (int) self->pieces->len);
  else if (in_hand (self) && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace))
    ac_battlefield_editor_remove (self);
  else if (in_hand (self) && key == GDK_KEY_Escape)
    pick (self, NONE);
  else if (in_hand (self) && (way.x != 0 || way.y != 0))
    nudge (self, way, modifiers);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
ac_battlefield_editor_finalize (GObject *object)
{
  AcBattlefieldEditor *self = AC_BATTLEFIELD_EDITOR (object);

  g_clear_pointer (&self->before, g_array_unref);
  g_clear_pointer (&self->pieces, g_array_unref);
  g_clear_object (&self->room);
  G_OBJECT_CLASS (ac_battlefield_editor_parent_class)->finalize (object);
}

static void
ac_battlefield_editor_class_init (AcBattlefieldEditorClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_battlefield_editor_finalize;
  g_signal_new ("picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ac_battlefield_editor_init (AcBattlefieldEditor *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *picture = ac_named (ac_drawing_view_new (NULL), _ ("Table map"));

  self->picked = NONE;
  self->picture = AC_DRAWING_VIEW (picture);
  gtk_widget_set_vexpand (picture, TRUE);
  adw_bin_set_child (ADW_BIN (self), picture);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (begin_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (continue_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (picture, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

AcBattlefieldEditor *
ac_battlefield_editor_new (AcRoom *room)
{
  AcBattlefieldEditor *self = g_object_new (AC_TYPE_BATTLEFIELD_EDITOR, NULL);

  self->room = g_object_ref (room);
  ac_drawing_view_set_tiles (self->picture, ac_room_tiles (room));
  return self;
}
