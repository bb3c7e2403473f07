#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/print/print-window.h"
#include "app/timeline/timeline.h"
#include "office/history.h"

/* As many as are quick to preview. */
#define TURNS_OFFERED 20

typedef struct
{
  int first, last;
  AcRoom *room;
  GtkWindow *window;
} Span;

static const AcField span_fields[] = {
  AC_INT (Span, first, N_ ("From turn"), 0, 99999),
  AC_INT (Span, last, N_ ("To turn"), 0, 99999),
  { NULL },
};
static const AcRecord span_record = AC_RECORD (Span, span_fields);

static bool
preview (gpointer data, GError **error)
{
  const Span *span = data;
  g_autoptr (GPtrArray) history = ac_office_history (
      ac_room_engine (span->room), ac_view_reader (ac_room_view (span->room)), span->first, span->last, error);

  if (history)
    gtk_window_present (ac_print_window_new (span->window, history, ac_room_tiles (span->room)));
  return history != NULL;
}

void
ac_ask_history (AcRoom *room, GtkWidget *parent)
{
  int turn = ac_campaign (ac_room_world (room))->turn;
  Span *span = g_memdup2 (
      &(Span){ MAX (0, turn - TURNS_OFFERED), turn, room, GTK_WINDOW (gtk_widget_get_root (parent)) }, sizeof (Span));
  AcDialog *dialog = ac_dialog_new (parent, _ ("Campaign History"), _ ("Preview"), preview, span, g_free);
  g_autofree char *belief =
      g_strdup_printf (_ ("Each turn’s map and news, with only what %s knew."), ac_room_reader_name (room));

  ac_append (
      ac_dialog_body (dialog),
      ac_label (ac_room_is_referee (room)
                    ? _ ("Each turn’s events, with the true map beside what each side believed. It holds every secret.")
                    : belief,
                "dim-label"));
  ac_append (ac_dialog_body (dialog), ac_form_new (&span_record, span, (AcFormOptions){ 0 }));
  ac_dialog_present (dialog);
}
