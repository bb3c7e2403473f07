#include "app/desk/briefing.h"

#include "app/forms/widgets.h"
#include "app/panels/agenda-lists.h"
#include "app/room/system-ui.h"
#include "rules/core/post.h"

/* More would push the decisions out of sight. */
#define LINES_AT_FIRST 4

static void
show_all_lines (GtkWidget *card)
{
  for (GtkWidget *line = gtk_widget_get_first_child (card); line; line = gtk_widget_get_next_sibling (line))
    gtk_widget_set_visible (line, !GTK_IS_BUTTON (line));
}

static GtkWidget *
make_news (const AcDispatch *dispatch)
{
  GtkWidget *card = ac_column (0, "card news");
  guint count = dispatch->journal->len - dispatch->first_new;
  guint folded = count > LINES_AT_FIRST + 1 ? count - LINES_AT_FIRST : 0;
  g_autofree char *earlier = ac_message_render_take (
      ac_message_count (AC_PLURAL ("Show %d Earlier Line", "Show %d Earlier Lines"), (int) folded));

  if (count == 0)
    ac_append (card, ac_label (dispatch->briefing ? _ ("Your forces are on the left. The map shows all that you know.")
                                                  : _ ("There is nothing new to report."),
                               NULL));
  if (folded)
    ac_append (card, ac_button (earlier, "flat", G_CALLBACK (show_all_lines), card));
  for (guint i = 0; i < count; i++)
    {
      const AcEntry *entry = &g_array_index (dispatch->journal, AcEntry, dispatch->first_new + i);
      gtk_widget_set_visible (ac_append (card, ac_message_label (entry->text, NULL)), i >= folded);
    }
  return card;
}

static void
add_news (GtkWidget *box, const AcDispatch *dispatch)
{
  ac_append (box, ac_label (dispatch->briefing ? _ ("Your Briefing") : _ ("What Changed"), "title-4"));
  if (dispatch->correction)
    ac_append (box, ac_notice_new ("dialog-warning-symbolic",
                                   _ ("This is a correction. It replaces what you were told before."), "caution"));
  ac_append (box, make_news (dispatch));
}

static char *
summary (AcRoom *room, const AcAgenda *agenda)
{
  int owed = 0;
  int open = 0;

  AC_EACH (AcDecision, decision, agenda->decisions)
    {
      owed += ac_decision_is_owed (decision);
      open += decision->command->by_post;
    }
  if (owed)
    return ac_message_render_take (
        ac_message_count (AC_PLURAL ("%d decision is waiting for you.", "%d decisions are waiting for you."), owed));
  if (!open)
    return g_strdup (ac_campaign (ac_room_world (room))->finished ? _ ("The campaign is over.")
                                                                  : _ ("Nothing is asked of you just now."));
  return g_strdup (_ ("Nothing more is needed. Pick a row to change it."));
}

static void
add_draft_state (GtkWidget *box, AcRoom *room)
{
  AcDraftState state = ac_room_draft_state (room);

  if (state == AC_DRAFT_UNSENT)
    ac_append (box, ac_notice_new ("document-edit-symbolic", _ ("Drafted, but not sent yet"), "due"));
  else if (state == AC_DRAFT_SENT)
    ac_append (box, ac_notice_new ("object-select-symbolic", _ ("Copied or saved for the referee"), "sent"));
  else if (state == AC_DRAFT_CHANGED)
    ac_append (
        box, ac_notice_new ("dialog-warning-symbolic", _ ("Changed since you sent them. Send them again"), "caution"));
}

/* Whatever the journal has gained since the dispatch is an echo of the player's own orders. */
static void
add_drafted (GtkWidget *box, AcRoom *room)
{
  const AcDispatch *dispatch = ac_room_dispatch (room);
  g_autoptr (GArray) journal = ac_engine_journal (ac_room_engine (room), ac_room_desk (room), -1, NULL);

  if (ac_length (journal) <= dispatch->journal->len)
    return;

  GtkWidget *card = ac_append (box, ac_column (0, "card news"));
  for (guint i = dispatch->journal->len; i < journal->len; i++)
    ac_append (card, ac_message_label (g_array_index (journal, AcEntry, i).text, NULL));
}

static void
add_asked (GtkWidget *box, AcRoom *room, const AcAgenda *agenda)
{
  const AcDeadline *deadline = ac_deadline (ac_room_world (room));
  g_autofree char *words = summary (room, agenda);

  gtk_widget_set_margin_top (ac_append (box, ac_label (_ ("Your Orders"), "title-4")), 8);
  if (deadline)
    {
      g_autofree char *when = ac_message_render_take (ac_deadline_message (deadline));
      g_autofree char *due = g_strdup_printf (_ ("Due by %s"), when);

      ac_append (box, ac_notice_new ("alarm-symbolic", due, "due"));
    }
  if (ac_room_dispatch (room) && ac_room_ui (room)->lists_drafts)
    add_drafted (box, room);
  ac_append (box, ac_label (words, NULL));
  ac_append (box, ac_awaited_list_new (room, agenda));
  ac_append (box, ac_alternatives_new (room, agenda));
}

GtkWidget *
ac_briefing_foot_new (AcRoom *room, const AcAgenda *agenda)
{
  GtkWidget *box = ac_column (6, NULL);

  add_draft_state (box, room);
  ac_append (box, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Messages…"), "action-name", "room.couriers", NULL));

  /* Otherwise the blue button offers this. */
  if (ac_first_owed (agenda))
    ac_append (box, ac_styled (g_object_new (GTK_TYPE_BUTTON, "label",
                                             ac_room_is_handed_over (room) ? _ ("Finish Without the Rest")
                                                                           : _ ("Send What Is Ready…"),
                                             "action-name", "page.leave-desk", NULL),
                               "flat"));
  return box;
}

GtkWidget *
ac_briefing_new (AcRoom *room, const AcAgenda *agenda)
{
  GtkWidget *box = ac_column (8, "briefing");

  if (ac_room_dispatch (room))
    add_news (box, ac_room_dispatch (room));
  add_asked (box, room, agenda);
  return box;
}
