#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/post/board.h"
#include "rules/core/post.h"

#define DAYS_TO_ANSWER 7

typedef struct
{
  AcRoom *room;
  AcDeadline *args;
  GtkCalendar *calendar;
} Setting;

static bool
confirm (gpointer data, GError **error)
{
  Setting *self = data;
  g_autoptr (GDateTime) day = gtk_calendar_get_date (self->calendar);
  g_autofree char *written = g_date_time_format (day, "%F");

  return ac_value_parse (ac_record_field (&ac_deadline_set.args, "date"), written, NULL, &self->args->date, error)
         && ac_room_run (self->room, &ac_deadline_set, self->args, error);
}

static void
free_setting (gpointer data)
{
  ac_boxed_free (((Setting *) data)->args);
  g_free (data);
}

static void
ask_deadline (AcRoom *room, GtkWidget *button)
{
  const AcDeadline *old = ac_world_only (ac_room_world (room), &ac_deadline_kind);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) day =
      ac_deadline (ac_room_world (room)) ? ac_time_to_date (old->date) : g_date_time_add_days (now, DAYS_TO_ANSWER);
  Setting *self = g_memdup2 (
      &(Setting){ room, ac_boxed_new (&ac_deadline_set.args), GTK_CALENDAR (gtk_calendar_new ()) }, sizeof (Setting));
  AcDialog *dialog = ac_dialog_new (button, _ (ac_deadline_set.title), _ ("Set"), confirm, self, free_setting);

  self->args->time = old ? old->time : AC_NO_CLOCK;
  gtk_calendar_select_day (self->calendar, day);
  ac_append (ac_dialog_body (dialog), GTK_WIDGET (self->calendar));
  ac_append (ac_dialog_body (dialog),
             ac_form_new (&ac_deadline_set.args, self->args, (AcFormOptions){ AC_FIELDS ("time") }));
  ac_dialog_present (dialog);
}

static void
lift_deadline (AcRoom *room)
{
  ac_room_try (room, &ac_deadline_clear, NULL);
}

static bool
has_passed (const AcDeadline *deadline)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gint64 minutes = (g_date_time_to_unix (now) + g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND) / 60;

  return minutes > (gint64) deadline->date + (deadline->time == AC_NO_CLOCK ? AC_DAY : deadline->time);
}

GtkWidget *
ac_board_deadline_new (AcRoom *room)
{
  const AcDeadline *deadline = ac_deadline (ac_room_world (room));
  g_autofree char *when = deadline ? ac_message_render_take (ac_deadline_message (deadline)) : NULL;
  bool passed = deadline && has_passed (deadline);
  g_autofree char *label = deadline ? g_strdup_printf (passed ? _ ("Was due by %s") : _ ("Due by %s"), when)
                                    : g_strdup (_ ("Set a Deadline…"));
  GtkWidget *row = ac_row (0, "linked");

  ac_append (row, ac_button (label, passed ? "error" : NULL, G_CALLBACK (ask_deadline), room));
  if (deadline)
    gtk_widget_remove_css_class (ac_append (row, ac_icon_button ("edit-clear-symbolic", _ (ac_deadline_clear.title),
                                                                 G_CALLBACK (lift_deadline), room)),
                                 "flat");
  return row;
}
