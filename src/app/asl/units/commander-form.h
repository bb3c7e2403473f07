/* What an element's commander and a brigade's have in common on the screen. */
#pragma once

#include "app/asl/units/parts.h"

#define AC_COMMANDER_FIELDS "commander", "tactics", "strategy", "leadership", "aggressiveness", "years"

/* Adds a place for his counter, and the button that rolls him. Gives the box that more buttons go in. */
GtkWidget *ac_commander_head (GtkWidget *column, AdwBin **tile, GCallback roll, gpointer data);

/* Takes the piece. */
void ac_commander_show_tile (AdwBin *tile, AcRoom *room, const char *nation, AcPiece *piece);

/* A form of whatever is not in `shown`, so that no field is out of reach. */
GtkWidget *ac_form_of_the_rest (const AcRecord *record, void *args, const char *const *shown);

GtkWidget *ac_two_columns (GtkWidget **left, GtkWidget **right);
