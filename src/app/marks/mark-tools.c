#include "app/marks/mark-tools.h"

#include "app/marks/mark-bar.h"
#include "app/marks/mark-editor.h"
#include "app/marks/mark-menus.h"
#include "app/marks/pencil.h"
#include "app/marks/ruler-bar.h"
#include "app/marks/ruler.h"

#define BAR_DEPTH 150

struct AcMarkTools
{
  AcRoom *room;
  AcMapView *view;
  AcPencil pencil;
  AcMarkEditor editor;
  AcRuler ruler;
  GtkWidget *mark_bar; /* Made when it is first wanted, since it would slow every launch. */
  AcMark plain;        /* For the tools that draw one kind. */
  AcMark styled;
  char *whose;
  AcId reader;
};

static void
show_next (gpointer data)
{
  AcMarkTools *self = data;

  ac_pencil_sharpen (&self->pencil, &self->styled);
  ac_mark_bar_show_next (self->mark_bar, self->whose);
  gtk_widget_set_valign (self->mark_bar, GTK_ALIGN_START);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

/* The bar goes to whichever edge has less of the mark under it. */
static void
show_selected (AcMarkTools *self, const AcMark *mark)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self->view));
  int top_heavy = 0;

  AC_EACH (AcPoint, point, mark->points)
    {
      double y = ac_map_view_locate (self->view, *point).y;

      top_heavy += (y > 0 && y < BAR_DEPTH) - (y < height && y > height - BAR_DEPTH);
    }
  ac_mark_bar_show_mark (self->mark_bar, mark);
  gtk_widget_set_valign (self->mark_bar, top_heavy > 0 ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static AcInstrument *
instrument_for (AcMarkTools *self, AcTool tool)
{
  switch (tool)
    {
    case AC_TOOL_SELECT:
      return &self->editor.instrument;
    case AC_TOOL_RULER:
      return &self->ruler.tracer.instrument;
    case AC_TOOL_ERASER:
      return NULL;
    case AC_TOOL_PICK:
      return ac_room_task (self->room)->instrument;
    default:
      self->plain.type = tool == AC_TOOL_ARROW ? AC_MARK_ARROW : tool == AC_TOOL_TEXT ? AC_MARK_TEXT : AC_MARK_FREEHAND;
      ac_pencil_sharpen (&self->pencil, tool == AC_TOOL_MARKS ? &self->styled : &self->plain);
      return &self->pencil.tracer.instrument;
    }
}

static GtkWidget *
float_over (AcMapView *view, GtkWidget *bar)
{
  g_object_set (bar, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (view))), bar);
  return bar;
}

void
ac_mark_tools_show (AcMarkTools *self, AcTool tool, AcColour colour, const char *whose)
{
  const AcMark *selected =
      tool == AC_TOOL_SELECT ? ac_room_changeable_mark (self->room, ac_room_selected (self->room)) : NULL;

  /* A ruler left lying, or a label half typed, could tell the next reader a secret. */
  if (self->reader != ac_view_reader (ac_room_view (self->room)))
    {
      self->reader = ac_view_reader (ac_room_view (self->room));
      ac_map_view_reset_instrument (self->view);
      ac_set_text (&self->styled.text, NULL);
    }
  ac_set_text (&self->whose, whose);
  self->plain.colour = self->styled.colour = colour;
  ac_map_view_set_instrument (self->view, instrument_for (self, tool));
  if (!self->mark_bar && (tool == AC_TOOL_MARKS || selected))
    self->mark_bar = float_over (self->view, ac_mark_bar_new (self->room, &self->styled, show_next, self));
  if (tool == AC_TOOL_MARKS)
    show_next (self);
  else if (selected)
    show_selected (self, selected);
  else if (self->mark_bar)
    ac_mark_bar_hide (self->mark_bar);
  if (tool == AC_TOOL_RULER)
    ac_ruler_bar_prepare (self->ruler.bar, self->room, ac_map_view_scene (self->view));
  gtk_widget_set_visible (self->ruler.bar, tool == AC_TOOL_RULER);
}

AcId
ac_mark_tools_find (AcMarkTools *self, AcVec metres)
{
  return ac_mark_editor_find (&self->editor, metres);
}

static void
turn_round (GSimpleAction *action, GVariant *target, gpointer editor)
{
  ac_mark_editor_turn_round (editor);
}

static void
duplicate (GSimpleAction *action, GVariant *target, gpointer editor)
{
  ac_mark_editor_duplicate (editor);
}

AcMarkTools *
ac_mark_tools_new (AcRoom *room, AcMapView *view)
{
  static const GActionEntry entries[] = { { "turn-round", turn_round }, { "duplicate", duplicate } };
  AcMarkTools *self = g_new0 (AcMarkTools, 1);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->room = room;
  self->view = view;
  self->styled = (AcMark){ .type = AC_MARK_FRONT, .size = AC_SIZE_BATTALION };
  ac_pencil_init (&self->pencil, room);
  ac_mark_editor_init (&self->editor, room);
  self->editor.instrument.view = view;
  ac_ruler_init (&self->ruler, float_over (view, ac_ruler_bar_new ()));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), &self->editor);
  gtk_widget_insert_action_group (gtk_widget_get_parent (GTK_WIDGET (view)), "mark", G_ACTION_GROUP (actions));
  return self;
}

void
ac_mark_tools_free (AcMarkTools *self)
{
  ac_map_view_set_instrument (self->view, NULL);
  if (self->mark_bar)
    ac_mark_bar_hide (self->mark_bar);
  ac_tracer_clear (&self->pencil.tracer);
  ac_ruler_clear (&self->ruler);
  g_free (self->styled.text);
  g_free (self->whose);
  g_free (self);
}
