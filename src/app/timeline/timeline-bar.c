#include "app/forms/widgets.h"
#include "app/timeline/timeline.h"

/* Long enough for a counter to glide and the line to be read. */
#define PLAY_MILLISECONDS 900
#define MOST_TURN_LABELS 12
#define MOST_TURN_TICKS 60

G_DECLARE_FINAL_TYPE (AcTimelineBar, ac_timeline_bar, AC, TIMELINE_BAR, AcPanel)

struct _AcTimelineBar
{
  AcPanel parent;
  GtkWidget *scale, *play_button, *where;
  GArray *moments; /* AcMoment. The last is the present. */
  AcId audience;
  guint playing, scrubbing;
  bool placing; /* The knob is being moved to match the room. */
};

G_DEFINE_FINAL_TYPE (AcTimelineBar, ac_timeline_bar, AC_TYPE_PANEL)

static const AcMoment *
moment_at (AcTimelineBar *self, int index)
{
  return &g_array_index (self->moments, AcMoment, index);
}

static int
present (AcTimelineBar *self)
{
  return (int) ac_length (self->moments) - 1;
}

static int
knob (AcTimelineBar *self)
{
  return (int) (gtk_range_get_value (GTK_RANGE (self->scale)) + 0.5);
}

static void
move_knob (AcTimelineBar *self, int index)
{
  gtk_range_set_value (GTK_RANGE (self->scale), index);
}

static bool
begins_turn (AcTimelineBar *self, int index)
{
  return index == 0 || moment_at (self, index)->turn != moment_at (self, index - 1)->turn;
}

static void
mark_turns (AcTimelineBar *self)
{
  int turns = moment_at (self, present (self))->turn - moment_at (self, 0)->turn + 1;
  int last_tick = -present (self);
  int last_label = -present (self);

  gtk_scale_clear_marks (GTK_SCALE (self->scale));
  for (int i = 0; i < present (self); i++)
    if (begins_turn (self, i) && (turns == 1 || (i - last_tick) * MOST_TURN_TICKS >= present (self)))
      {
        bool labelled = (i - last_label) * MOST_TURN_LABELS >= present (self);
        g_autofree char *label = labelled ? g_strdup_printf ("%d", moment_at (self, i)->turn) : NULL;

        gtk_scale_add_mark (GTK_SCALE (self->scale), i, GTK_POS_BOTTOM, label);
        last_tick = i;
        last_label = labelled ? i : last_label;
      }
}

static void
show_playing (AcTimelineBar *self)
{
  const char *verb = self->playing ? _ ("Pause") : C_ ("timeline", "Play");

  g_object_set (ac_named (self->play_button, verb), "tooltip-text", verb, "icon-name",
                self->playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
}

static void
stop (AcTimelineBar *self)
{
  g_clear_handle_id (&self->playing, g_source_remove);
  show_playing (self);
}

static void
list_moments (AcTimelineBar *self)
{
  AcRoom *room = ac_panel_room (self);
  g_autoptr (AcPast) past = ac_past_new (ac_room_engine (room));
  g_autoptr (GError) error = NULL;

  self->audience = ac_view_reader (ac_room_view (room));
  g_clear_pointer (&self->moments, g_array_unref);
  self->moments = ac_past_moments (past, self->audience, &error);
  gtk_widget_set_sensitive (GTK_WIDGET (self), self->moments != NULL);
  if (!self->moments)
    {
      ac_room_notice (room, error->message, false);
      return;
    }
  gtk_range_set_range (GTK_RANGE (self->scale), 0, present (self));
  mark_turns (self);
}

/* Another audience may have no moment at this very step. */
static int
index_of (AcTimelineBar *self, const AcPast *past)
{
  int index = present (self);

  if (past)
    for (index--; index > 0 && moment_at (self, index)->step > ac_past_step (past);)
      index--;
  return index;
}

static void
rebuild (AcPanel *panel)
{
  AcTimelineBar *self = AC_TIMELINE_BAR (panel);
  AcRoom *room = ac_panel_room (self);
  const AcPast *past = ac_room_past (room);

  if (past || ac_room_desk (room))
    gtk_widget_set_visible (GTK_WIDGET (self), past != NULL);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->placing = true;
  if (!past || !self->moments || self->audience != ac_view_reader (ac_room_view (room)))
    list_moments (self);
  if (self->moments && !self->scrubbing)
    move_knob (self, index_of (self, past));
  self->placing = false;

  const AcCampaign *campaign = ac_campaign (ac_room_world (room));
  g_autofree char *when = ac_system_moment (ac_room_system (room), campaign->turn, campaign->time);
  gtk_label_set_label (GTK_LABEL (self->where), past ? when : _ ("The present"));
  if (!past)
    stop (self);
}

static gboolean
follow_knob (gpointer data)
{
  AcTimelineBar *self = data;
  AcRoom *room = ac_panel_room (self);
  g_autoptr (GError) error = NULL;

  self->scrubbing = 0;
  if (knob (self) >= present (self))
    ac_room_return (room);
  else if (!ac_room_look_back (room, moment_at (self, knob (self))->step, &error))
    {
      stop (self);
      ac_room_notice (room, error->message, false);
    }
  return G_SOURCE_REMOVE;
}

/* A drag passes many moments between two frames; only the last is worked out. */
static void
on_knob_moved (AcTimelineBar *self)
{
  if (!self->placing && !self->scrubbing && self->moments)
    self->scrubbing = g_idle_add (follow_knob, self);
}

static gboolean
play_on (gpointer data)
{
  move_knob (data, knob (data) + 1);
  return G_SOURCE_CONTINUE;
}

static void
on_play (AcTimelineBar *self)
{
  if (self->playing)
    {
      stop (self);
      return;
    }
  move_knob (self, knob (self) >= present (self) ? 0 : knob (self) + 1);
  self->playing = g_timeout_add (PLAY_MILLISECONDS, play_on, self);
  show_playing (self);
}

static void
skip (AcTimelineBar *self, int way, bool by_turn)
{
  int index = knob (self) + way;

  while (by_turn && index > 0 && index < present (self) && !begins_turn (self, index))
    index += way;
  stop (self);
  move_knob (self, index);
}

static void
on_previous_turn (AcTimelineBar *self)
{
  skip (self, -1, true);
}

static void
on_previous (AcTimelineBar *self)
{
  skip (self, -1, false);
}

static void
on_next (AcTimelineBar *self)
{
  skip (self, +1, false);
}

static void
on_next_turn (AcTimelineBar *self)
{
  skip (self, +1, true);
}

static void
on_shown_or_hidden (AcTimelineBar *self)
{
  AcRoom *room = ac_panel_room (self);

  stop (self);
  g_clear_handle_id (&self->scrubbing, g_source_remove);
  g_clear_pointer (&self->moments, g_array_unref);
  if (!room)
    return;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    ac_room_return (room);
  else if (!ac_room_past (room))
    {
      rebuild (AC_PANEL (self));
      gtk_widget_grab_focus (self->scale);
    }
}

static void
ac_timeline_bar_dispose (GObject *object)
{
  AcTimelineBar *self = AC_TIMELINE_BAR (object);

  g_clear_handle_id (&self->playing, g_source_remove);
  g_clear_handle_id (&self->scrubbing, g_source_remove);
  g_clear_pointer (&self->moments, g_array_unref);
  G_OBJECT_CLASS (ac_timeline_bar_parent_class)->dispose (object);
}

static void
ac_timeline_bar_class_init (AcTimelineBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ac_timeline_bar_dispose;
  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/timeline-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, AcTimelineBar, scale);
  gtk_widget_class_bind_template_child (widget_class, AcTimelineBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, AcTimelineBar, where);
  gtk_widget_class_bind_template_callback (widget_class, on_knob_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_next_turn);
}

static void
ac_timeline_bar_init (AcTimelineBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_hide (GTK_WIDGET (self));
  show_playing (self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_shown_or_hidden), NULL);
}
