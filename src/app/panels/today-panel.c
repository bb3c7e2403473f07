#include "app/panels/today-panel.h"

#include "app/desk/briefing.h"
#include "app/forms/card-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/agenda-lists.h"
#include "app/panels/decision-form.h"
#include "app/panels/setup.h"
#include "app/room/system-ui.h"
#include "app/timeline/timeline.h"
#include "base/list-text.h"

/* Beyond this, stages that are done make way for the cards. */
#define MOST_STAGES 5

struct _AcTodayPanel
{
  AcPanel parent;
  GtkWidget *scroller, *checklist, *heading, *stages, *body, *error_label;
  GtkWidget *pinned; /* For buttons that a long list would push out of sight. */
  GtkWidget *footer, *cancel_button, *task_button, *accept_button, *onward_button;
  AcAgenda *agenda;
  AcSetupStep setup;
  bool setup_waived;
  AcDecisionForm *form; /* For the next decision, while it is on show. */
};

G_DEFINE_FINAL_TYPE (AcTodayPanel, ac_today_panel, AC_TYPE_PANEL)

static guint next_changed_signal;

static void
add_stage (AcTodayPanel *self, const AcStage *stage)
{
  static const char *const classes[] = {
    [AC_STAGE_DONE] = "stage done", [AC_STAGE_NOW] = "stage now", [AC_STAGE_LATER] = "stage later"
  };
  GtkWidget *row = ac_append (self->stages, ac_row (10, classes[stage->state]));

  ac_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "pixel-size", 12, "valign",
                                GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  /* With no decision beneath them, the stages have room to wrap. */
  ac_append (row, (ac_agenda_next (self->agenda) ? ac_short_label : ac_label) (stage->title, NULL));
}

/* While answers are awaited, the stages to come share a line, to leave room for the list of who owes them. */
static void
show_stages (AcTodayPanel *self)
{
  bool fold = !ac_room_fresh_entry (ac_panel_room (self)) && ac_first_awaited (ac_panel_room (self), self->agenda);
  g_autoptr (GString) later = g_string_new (NULL);
  guint left = self->agenda->stages->len;

  ac_clear_children (self->stages);
  AC_EACH (AcStage, stage, self->agenda->stages)
    if (fold && stage->state == AC_STAGE_LATER && self->agenda->stages->len > MOST_STAGES)
      ac_list_add (later, " · ", "%s", stage->title);
    else if (left-- <= MOST_STAGES || stage->state != AC_STAGE_DONE)
      add_stage (self, stage);
  if (later->len)
    {
      g_autofree char *text = g_strdup_printf (_ ("Then: %s"), later->str);
      ac_append (self->stages, ac_label (text, "caption dim-label"));
    }
}

/* Takes a column of buttons, and sets them two abreast. */
static GtkWidget *
pair_up (GtkWidget *floating)
{
  g_autoptr (GtkWidget) column = g_object_ref_sink (floating);
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 6, NULL);

  for (int i = 0; gtk_widget_get_first_child (column); i++)
    {
      g_autoptr (GtkWidget) button = g_object_ref (gtk_widget_get_first_child (column));

      gtk_box_remove (GTK_BOX (column), button);
      gtk_grid_attach (GTK_GRID (grid), button, i % 2, i / 2, i % 2 || gtk_widget_get_first_child (column) ? 1 : 2, 1);
    }
  return ac_styled (grid, "alternatives");
}

static GtkWidget *
make_controls (AcTodayPanel *self, const AcDecision *decision)
{
  AcRoom *room = ac_panel_room (self);
  const AcSystemUi *ui = ac_room_ui (room);
  void *args = ac_decision_form_args (self->form);
  GtkWidget *controls = ui->decision_form
                            ? ui->decision_form (room, decision->command, args, ac_decision_form_rehearse, self->form)
                            : NULL;

  if (controls)
    return controls;
  controls = ac_form_new (&decision->command->args, args,
                          (AcFormOptions){ .settled = decision->args, .world = ac_room_world (room) });
  g_signal_connect_swapped (controls, "changed", G_CALLBACK (ac_decision_form_rehearse), self->form);
  return controls;
}

static void take_next_step (AcTodayPanel *self);

/* What can be done comes before the cards, which may be many. */
static void
show_decisions (AcTodayPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  const AcDecision *next = ac_agenda_next (self->agenda);
  g_autofree char *whose = g_strdup_printf (_ ("You are seeing only what is known to %s."), ac_room_reader_name (room));

  if (next || !ac_room_is_referee (room))
    ac_append (self->body, ac_label (next ? next->prompt : whose, "prompt"));
  self->form = next && !next->command->own_screen ? ac_decision_form_new (room, next->command, next->args) : NULL;

  GtkWidget *box = ac_append (self->body, self->form ? ac_decision_form_widget (self->form) : ac_column (10, NULL));
  GtkWidget *awaited = ac_awaited_list_new (room, self->agenda);
  GtkWidget *alternatives = ac_alternatives_new (room, self->agenda);
  bool waiting = next && ac_first_awaited (room, self->agenda);

  if (waiting)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s without Waiting"), _ (next->command->title));
      gtk_box_prepend (GTK_BOX (alternatives),
                       ac_wrap_button (ac_button (label, NULL, G_CALLBACK (take_next_step), self)));
      ac_append (self->pinned, pair_up (alternatives));
    }
  gtk_box_prepend (GTK_BOX (box), awaited);
  if (!waiting)
    gtk_box_prepend (GTK_BOX (box), alternatives);
  if (self->form)
    gtk_box_prepend (GTK_BOX (box), make_controls (self, next));
}

static void rebuild (AcPanel *panel);

static void
waive_setup (AcTodayPanel *self)
{
  self->setup_waived = true;
  rebuild (AC_PANEL (self));
}

static void
show_setup (AcTodayPanel *self)
{
  ac_append (self->body, ac_label (self->setup.prompt, "prompt"));
  if (!ac_room_ui (ac_panel_room (self))->table_size)
    ac_append (self->body, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Date, Latitude and Longitude…"), "action-name",
                                         "room.settings", NULL));
  ac_append (self->body, ac_button (_ ("Play On as It Is"), "flat dim-label", G_CALLBACK (waive_setup), self));
}

static void
show_fresh_rulings (AcTodayPanel *self, const AcEntry *entry)
{
  AcRoom *room = ac_panel_room (self);
  GtkWidget *beside = ac_room_ui (room)->beside_rulings ? ac_room_ui (room)->beside_rulings (room) : NULL;

  ac_append (self->body, ac_message_label (entry->text, "headline"));
  ac_append (self->body, ac_details_view_new (entry));
  if (beside)
    ac_append (self->body, beside);
  ac_append (self->body,
             ac_card_column_new (ac_room_system (room), ac_room_view (room), entry->cards, ac_room_amend, room));
}

static void
plan (AcTodayPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  const AcView *view = ac_room_view (room);

  g_clear_pointer (&self->agenda, ac_agenda_free);
  self->agenda = ac_agenda_new ();
  self->setup = ac_room_is_referee (room) && !self->setup_waived && !ac_room_system (room)->sets_itself_up
                    ? ac_setup_plan (view, ac_room_ui (room), self->agenda)
                    : (AcSetupStep){ 0 };
  if (!self->setup.verb)
    {
      ac_agenda_free (self->agenda);
      self->agenda = ac_system_agenda (ac_room_system (room), view);
    }
  gtk_label_set_label (GTK_LABEL (self->heading), self->agenda->heading            ? self->agenda->heading
                                                  : self->setup.verb               ? _ ("Setting Up")
                                                  : ac_room_system (room)->by_turn ? _ ("This Turn")
                                                                                   : _ ("Today"));
  show_stages (self);
}

/* What the blue button is about, once no task or ruling is in the way. */
static const AcDecision *
coming (AcTodayPanel *self)
{
  const AcDecision *awaited = ac_first_awaited (ac_panel_room (self), self->agenda);

  return awaited ? awaited : ac_agenda_next (self->agenda);
}

static const char *
verb_of (AcTodayPanel *self, const AcDecision *decision)
{
  const AcSystemUi *ui = ac_room_ui (ac_panel_room (self));

  if (!decision->side)
    return _ (decision->command->title);
  return ui->hearing ? ui->hearing (decision->command) : _ ("Write Orders");
}

static void
show_footer (AcTodayPanel *self, const AcTask *task, bool fresh)
{
  const AcDecision *next = fresh && !self->setup.verb ? coming (self) : NULL;
  g_autofree char *onward = next ? g_strdup_printf (_ ("Accept and %s"), verb_of (self, next)) : g_strdup ("");
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  bool confirms = task && task->verb;

  g_object_set (self->task_button, "label", confirms ? task->verb : "", "visible", confirms, NULL);
  g_object_set (self->onward_button, "label", onward, "visible", next != NULL, NULL);
  ac_wrap_button (self->task_button);
  ac_wrap_button (self->onward_button);
  g_object_set (self->footer, "visible", task || fresh, "homogeneous", task != NULL, NULL);
  gtk_widget_set_visible (self->cancel_button, task != NULL);
  g_object_set (self->accept_button, "visible", fresh, "hexpand", next == NULL, NULL);
  if (window)
    gtk_window_set_default_widget (GTK_WINDOW (window), confirms ? self->task_button : NULL);
}

static void
rebuild (AcPanel *panel)
{
  AcTodayPanel *self = AC_TODAY_PANEL (panel);
  const AcTask *task = ac_room_task (ac_panel_room (self));
  const AcEntry *fresh = task ? NULL : ac_room_fresh_entry (ac_panel_room (self));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = window ? gtk_root_get_focus (window) : NULL;

  /* Left to itself, the focus would jump from a button that goes to some new card, and scroll to it. */
  if (focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) && !(fresh && focus == self->onward_button))
    gtk_root_set_focus (window, self->scroller);
  self->form = NULL;
  ac_clear_children (self->body);
  ac_clear_children (self->pinned);
  plan (self);
  if (task)
    ac_append (self->body, task->form);
  else if (ac_room_past (ac_panel_room (self)))
    ac_append (self->body, ac_moment_view_new (ac_panel_room (self)));
  else if (fresh)
    show_fresh_rulings (self, fresh);
  else if (self->setup.verb)
    show_setup (self);
  else if (ac_room_desk (ac_panel_room (self)))
    {
      ac_append (self->body, ac_briefing_new (ac_panel_room (self), self->agenda));
      ac_append (self->pinned, ac_briefing_foot_new (ac_panel_room (self), self->agenda));
    }
  else
    show_decisions (self);

  show_footer (self, task, fresh != NULL);
  gtk_widget_set_visible (self->checklist,
                          !task && !ac_room_desk (ac_panel_room (self)) && !ac_room_past (ac_panel_room (self)));
  gtk_widget_set_visible (self->pinned, gtk_widget_get_first_child (self->pinned) != NULL);
  gtk_widget_hide (self->error_label);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  g_signal_emit (self, next_changed_signal, 0);
}

const char *
ac_today_panel_next_label (AcTodayPanel *self)
{
  const AcTask *task = ac_room_task (ac_panel_room (self));
  const AcDecision *next = coming (self);

  if (task)
    return task->verb;
  if (ac_room_past (ac_panel_room (self)))
    return _ ("Back to the Present");
  if (ac_room_fresh_entry (ac_panel_room (self)))
    return _ ("Accept");
  if (self->setup.verb)
    return self->setup.verb;
  if (next)
    return verb_of (self, next);
  if (ac_room_desk (ac_panel_room (self)))
    return ac_room_is_handed_over (ac_panel_room (self)) ? _ ("I Am Done") : _ ("Send Orders…");
  if (!ac_room_is_referee (ac_panel_room (self)))
    return _ ("Back to the Referee");
  return ac_campaign (ac_room_world (ac_panel_room (self)))->finished ? _ ("Print History…") : NULL;
}

/* With rulings still on show, going on accepts them and takes the next step's defaults. */
static bool
decide (AcTodayPanel *self, const AcDecision *next, GError **error)
{
  AcRoom *room = ac_panel_room (self);
  g_autofree char *sheet = g_strdup (next->sheet);
  ac_autoboxed AcRequest *defaults = ac_room_request (room, next->command, next->args);

  if (ac_room_ui (room)->decide && ac_room_ui (room)->decide (room, GTK_WIDGET (self), next->command, next->args))
    return true;
  if (!(self->form ? ac_decision_form_confirm (self->form, error) : ac_room_run_request (room, defaults, error)))
    return false;
  if (sheet)
    gtk_widget_activate_action (GTK_WIDGET (self), "room.print", "s", sheet);
  return true;
}

static void
show_refusal (AcTodayPanel *self, const GError *error)
{
  if (!error)
    return;
  gtk_label_set_label (GTK_LABEL (self->error_label), error->message);
  gtk_widget_show (self->error_label);
}

static void
take_next_step (AcTodayPanel *self)
{
  g_autoptr (GError) error = NULL;

  decide (self, ac_agenda_next (self->agenda), &error);
  show_refusal (self, error);
}

static void
go_on (AcTodayPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  const AcTask *task = ac_room_task (room);
  const AcDecision *next = coming (self);
  g_autoptr (GError) error = NULL;

  if (task)
    {
      if (task->verb && ac_forms_check (task->form, &error))
        task->confirm (task->data, &error);
    }
  else if (ac_room_past (room))
    ac_room_return (room);
  else if (self->setup.verb)
    gtk_widget_activate_action (GTK_WIDGET (self), self->setup.action, self->setup.target ? "x" : NULL,
                                self->setup.target);
  else if (next && next->side)
    ac_open_awaited (room, GTK_WIDGET (self), next);
  else if (next)
    take_next_step (self);
  else if (ac_room_desk (room))
    gtk_widget_activate_action (GTK_WIDGET (self), "page.leave-desk", NULL);
  else if (!ac_room_is_referee (room))
    ac_room_set_audience (room, AC_REFEREE);
  else if (ac_campaign (ac_room_world (room))->finished)
    gtk_widget_activate_action (GTK_WIDGET (self), "room.history", NULL);
  show_refusal (self, error);
}

/* The blue button never takes a step whose form has not been seen. */
void
ac_today_panel_do_next (AcTodayPanel *self)
{
  AcRoom *room = ac_panel_room (self);

  if (!ac_room_task (room) && ac_room_fresh_entry (room))
    ac_room_accept (room);
  else
    go_on (self);
}

static void
hide_refusal (AcPanel *self)
{
  gtk_widget_hide (AC_TODAY_PANEL (self)->error_label);
}

static void
on_cancel (AcTodayPanel *self)
{
  ac_room_end_task (ac_panel_room (self));
}

static gboolean
on_escape (GtkWidget *self, GVariant *arguments, gpointer data)
{
  if (!ac_room_task (ac_panel_room (self)))
    return FALSE;
  on_cancel (AC_TODAY_PANEL (self));
  return TRUE;
}

static void
ac_today_panel_finalize (GObject *object)
{
  g_clear_pointer (&AC_TODAY_PANEL (object)->agenda, ac_agenda_free);
  G_OBJECT_CLASS (ac_today_panel_parent_class)->finalize (object);
}

static void
ac_today_panel_class_init (AcTodayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_today_panel_finalize;
  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  AC_PANEL_CLASS (klass)->retask = rebuild;
  AC_PANEL_CLASS (klass)->refocus = hide_refusal;
  next_changed_signal =
      g_signal_new ("next-changed", AC_TYPE_TODAY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/today-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, checklist);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, stages);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, body);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, error_label);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, footer);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, pinned);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, task_button);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, accept_button);
  gtk_widget_class_bind_template_child (widget_class, AcTodayPanel, onward_button);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, ac_today_panel_do_next);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
ac_today_panel_init (AcTodayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_set_scope (
      ac_add_key (GTK_WIDGET (self), GDK_KEY_Escape, 0, gtk_callback_action_new (on_escape, NULL, NULL)),
      GTK_SHORTCUT_SCOPE_GLOBAL);
}
