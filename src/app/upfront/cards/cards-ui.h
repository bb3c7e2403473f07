/* The screens on which the cards are held and played. */
#pragma once

#include "app/room/room.h"
#include "umpire/choices.h"

/* The day strip and a hand. */
GType ac_uf_tray_get_type (void);

/* A card's legal uses, in the side panel. */
void ac_uf_begin_play (AcRoom *room, AcId side, int card);

/* The card that is being played there, or 0. */
int ac_uf_card_in_play (AcRoom *room);
void ac_uf_begin_giving_up (AcRoom *room, JsonObject *given);
void ac_uf_begin_answer (AcRoom *room, JsonObject *given);
void ac_uf_show_planning (AcRoom *room, GtkWidget *parent, AcId side);
void ac_uf_show_day (AcRoom *room, GtkWidget *parent);

/* Part of the day chart; see ac_uf_draw_strip. It follows the room's view whenever it is drawn. */
GtkWidget *ac_uf_strip_new (AcRoom *room, int later, int hours);

/* Says in a toast what the last step did, unless its rulings are on show. */
void ac_uf_notice_step (AcRoom *room);

/* A list of an offer's options that edits `value`: one of them, some of them, or for a list of text any number of
 * each. `field` is the value's. It calls `changed` with `data`. */
GtkWidget *ac_uf_offer_list_new (const AcOffer *offer, const AcField *field, void *value, GCallback changed,
                                 gpointer data);

/* Each is for the AcSystemUi hook of that name. */
GtkWidget *ac_uf_cards_decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                                      gpointer data);
bool ac_uf_cards_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);
void ac_uf_cards_campaign_items (AcRoom *room, GMenu *section);
