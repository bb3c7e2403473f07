/* The dialog on which an element is built. It edits a copy, which anything that rolls dice saves first. */
#pragma once

#include "app/asl/units/parts.h"
#include "rules/asl/element.h"

typedef struct
{
  AcRoom *room;
  GtkWidget *dialog;
  AcId unit;
  AcElementArgs *args;
  char *saved; /* The arguments as the campaign has them, in JSON. */
  char *nation;
  AcTroops *muster; /* As saved, with the players' characters. */
  GtkWidget *pages, *totals, *list;
  GtkWidget *leaders_due, *weapons_due, *elr_due, *elr_button, *elr_spin;
} AcBuilder;

/* Each rebuilds the dialog if it changes the campaign. */
bool ac_builder_save (AcBuilder *self);
void ac_builder_roll (AcBuilder *self, const AcCommand *command, const void *args);

/* Both pages. */
GtkWidget *ac_builder_force_page (AcBuilder *self);
GtkWidget *ac_builder_commander_page (AcBuilder *self);

void ac_builder_add (AcBuilder *self, const AcPiece *piece);
void ac_builder_show_force (AcBuilder *self);

/* Leaders, support weapons and ELR, each at a click; and what is due of each. */
GtkWidget *ac_builder_steps (AcBuilder *self);
void ac_builder_show_steps (AcBuilder *self);
