/* The list of characters, and the builder. */
#pragma once

#include "app/room/room.h"
#include "rules/asl/characters/character.h"

#include <adwaita.h>

/* Those of one element; or with AC_NO_ID, all that the reader knows of. */
void ac_show_characters (AcRoom *room, GtkWidget *parent, AcId unit);

void ac_edit_character (AcRoom *room, GtkWidget *parent, AcId character);
void ac_new_character (AcRoom *room, GtkWidget *parent, AcId side, AcId unit);

/* The action "characters.show", which takes what ac_show_characters does; and its item in a menu. */
void ac_characters_install_actions (AcRoom *room, GtkWidget *widget);
void ac_characters_add_item (GMenu *menu, AcId unit);
