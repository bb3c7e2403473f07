/* The screens on which groups move, dig in and fight. */
#pragma once

#include "app/room/room.h"

void ac_uf_begin_move (AcRoom *room, AcId unit);
void ac_uf_begin_works (AcRoom *room, AcId side);
void ac_uf_begin_marking (AcRoom *room, const char *last_terrain); /* It is empty at first. */
void ac_uf_ask_result (AcRoom *room, GtkWidget *parent);
void ac_uf_ask_side (AcRoom *room, GtkWidget *parent, AcId side);

/* Each is for the AcSystemUi hook of that name. `hearing` gives NULL for a command that is not the ground's. */
bool ac_uf_ground_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);
const char *ac_uf_ground_hearing (const AcCommand *command);
bool ac_uf_ground_entity_menu (AcRoom *room, GMenu *menu, const AcEntity *entity);
void ac_uf_ground_unit_items (AcRoom *room, GMenu *menu, AcId unit);
void ac_uf_ground_ground_items (AcRoom *room, GMenu *menu, AcPoint at);
void ac_uf_ground_campaign_items (AcRoom *room, GMenu *section);

/* For a task's form: an entry in which hexes are typed into `*names`, for those who do not point. It calls `changed`
 * with `data`. */
GtkWidget *ac_uf_hex_entry_new (char **names, const char *example, GCallback changed, gpointer data);
