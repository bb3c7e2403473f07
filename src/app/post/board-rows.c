#include "app/forms/widgets.h"
#include "app/post/board.h"
#include "base/list-text.h"
#include "engine/post.h"
#include "rules/core/post.h"

#define MOST_NAMED 4

GtkWidget *
ac_board_button (const char *label, const char *action, AcId target)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, "action-target",
                       g_variant_new_int64 (target), "action-name", action, NULL);
}

static const char *
subject_of (const AcView *view, const AcDecision *decision)
{
  const AcUnit *unit = ac_unit (view->world, ac_decision_unit (decision));

  return unit ? unit->name : decision->prompt;
}

/* NULL if nothing is. */
static char *
what_is_owed (const AcDispatch *dispatch)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (dispatch->system, dispatch->view);
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (ac_decision_is_owed (decision) && count++ < MOST_NAMED)
      ac_list_add (names, ", ", "%s", subject_of (dispatch->view, decision));
  if (count > MOST_NAMED)
    return g_strdup_printf (_ ("Awaited: %s and %d more"), names->str, count - MOST_NAMED);
  return count ? g_strdup_printf (_ ("Awaited: %s"), names->str) : NULL;
}

static char *
answer_text (const AcPlayer *player, int turn)
{
  if (player->answered_turn != turn)
    return g_strdup (_ ("Nothing is awaited"));
  return g_strdup_printf (_ ("Answered, revision %d"), player->revision);
}

static const char *
dispatch_text (AcRoom *room, const AcDispatch *dispatch)
{
  if (ac_engine_is_sent (ac_room_engine (room), dispatch))
    return _ ("dispatch is up to date");
  return dispatch->correction ? _ ("a correction is due") : _ ("has news to be sent");
}

static GtkWidget *
make_menu (const AcPlayer *player)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = g_strdup_printf (_ ("Menu for %s"), player->name);
  const char *const items[][2] = {
    { _ ("Dispatch to This Player Alone"), "board.send" },   { _ ("See Their Desk"), "board.see" },
    { _ ("Hand the Computer Over…"), "board.hand-over" },    { _ ("Name and Command…"), "board.edit" },
    { _ ("Replace with Another Player…"), "board.replace" }, { _ ("Remove"), "board.remove" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    ac_menu_add (menu, items[i][0], items[i][1], g_variant_new_int64 (player->entity.id));
  return ac_named (ac_styled (g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                                            "valign", GTK_ALIGN_CENTER, NULL),
                              "flat"),
                   name);
}

static GtkWidget *
make_remedies (const AcPlayer *player)
{
  GtkWidget *row = ac_row (6, "card-buttons");
  const char *const remedies[][3] = {
    { _ ("Standing Orders"), "board.standing", _ ("Each force carries on as it was last told") },
    { _ ("The Default"), "board.default", _ ("Each does what it does with no orders") },
    { _ ("Staff Orders"), "board.staff", _ ("The staff decides, from what this player knows") },
  };

  ac_append (row, ac_styled (gtk_label_new (_ ("If late, use")), "caption dim-label"));
  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    gtk_widget_set_tooltip_text (ac_append (row, ac_board_button (remedies[i][0], remedies[i][1], player->entity.id)),
                                 remedies[i][2]);
  gtk_widget_set_margin_top (row, 4);
  return row;
}

static GtkWidget *
new_row (GtkWidget *line, const char *name)
{
  return ac_named (
      ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL), "board-row"), name);
}

GtkWidget *
ac_board_player_row (AcRoom *room, const AcPlayer *player, int *owing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AcDispatch) dispatch = ac_engine_dispatch (ac_room_engine (room), player->entity.id, &error);
  if (!dispatch)
    return ac_action_row (player->name, error->message);

  g_autofree char *owed = what_is_owed (dispatch);
  g_autofree char *answer = answer_text (player, ac_campaign (dispatch->view->world)->turn);
  g_autofree char *command = ac_message_render_take (ac_player_command_message (ac_room_world (room), player));
  g_autofree char *about = g_strdup_printf (_ ("Commands %s · %s"), command, dispatch_text (room, dispatch));
  GtkWidget *line = ac_row (10, NULL);

  *owing += owed != NULL;
  gtk_widget_set_valign (
      ac_append (line, ac_styled (gtk_image_new_from_icon_name (owed ? "document-open-recent-symbolic"
                                                                     : "object-select-symbolic"),
                                  owed ? "attention" : "success")),
      GTK_ALIGN_CENTER);

  GtkWidget *words = ac_append (line, ac_column (1, NULL));
  gtk_widget_set_hexpand (words, TRUE);
  ac_append (words, ac_short_label (player->name, "heading"));
  ac_append (words, ac_short_label (about, "caption dim-label"));
  ac_append (words, ac_label (owed ? owed : answer, owed ? "caption attention" : "caption"));
  if (owed)
    ac_append (words, make_remedies (player));
  ac_append (line, ac_board_button (_ ("Preview"), "board.preview", player->entity.id));
  ac_append (line, make_menu (player));
  return new_row (line, player->name);
}

GtkWidget *
ac_board_held_row (AcRoom *room, const AcHeldOrders *held)
{
  const AcWorld *world = ac_room_world (room);
  g_autofree char *title =
      g_strdup_printf (_ ("For the command of %s, turn %d"), ac_player (world, held->player)->name, held->turn);
  g_autofree char *start = g_utf8_substring (held->text, 0, MIN (g_utf8_strlen (held->text, -1), AC_MAX_PROSE));
  GtkWidget *line = ac_row (8, NULL);
  GtkWidget *words = ac_append (line, ac_column (2, NULL));

  gtk_widget_set_hexpand (words, TRUE);
  ac_append (words, ac_short_label (title, "heading"));
  ac_append (words, ac_message_label (held->reason, "caption attention"));
  ac_append (words, g_object_new (GTK_TYPE_EXPANDER, "label", _ ("What they say"), "child",
                                  ac_label (start, "monospace caption"), NULL));
  if (held->turn == ac_campaign (world)->turn)
    gtk_widget_set_tooltip_text (ac_append (line, ac_board_button (_ ("Apply"), "board.release", held->entity.id)),
                                 _ ("As far as they are for this player’s own forces"));
  ac_append (line, ac_board_button (C_ ("held orders", "Discard"), "board.discard", held->entity.id));
  return new_row (line, title);
}
