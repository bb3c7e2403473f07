/* The referee's end of play by post. */
#pragma once

#include "app/room/room.h"

/* The "post" actions: board, dispatch-all, open-orders and paste-orders. Orders can then be dropped on `widget` too. */
void ac_post_install (AcRoom *room, GtkWidget *widget);

/* Who has answered, who owes what, and the deadline. */
void ac_show_orders_board (AcRoom *room, GtkWidget *parent);

/* Adds a player to `side`, or edits the one with this id. */
void ac_ask_player (AcRoom *room, GtkWidget *parent, AcId side, AcId id);

void ac_preview_dispatch (AcRoom *room, GtkWidget *parent, AcId player);

/* Writes the files for one player, or for all if `player` is none, into a folder beside the campaign. `done` may be
 * NULL. */
void ac_send_dispatches (AcRoom *room, GtkWidget *parent, AcId player, void (*done) (GtkWidget *parent));

/* Each says what became of the orders. */
void ac_take_orders_from_files (AcRoom *room, GtkWidget *parent, const GSList *files);

/* The same for a file that comes from outside, at any moment: it waits until no form, dialog or ruling is open. */
void ac_take_orders_when_free (GtkWidget *page, const char *path);

void ac_accept_dropped_orders (AcRoom *room, GtkWidget *widget);

/* `parent` is one that accepts dropped orders. */
void ac_take_orders_from_clipboard (GtkWidget *parent);
void ac_ask_for_orders_files (GtkWidget *parent);
