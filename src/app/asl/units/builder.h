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
} AcForceBuilder;

/* Each rebuilds the dialog if it changes the campaign. */
bool ac_force_builder_save (AcForceBuilder *self);
void ac_force_builder_roll (AcForceBuilder *self, const AcCommand *command, const void *args);

/* Both pages. */
GtkWidget *ac_force_builder_force_page (AcForceBuilder *self);
GtkWidget *ac_force_builder_commander_page (AcForceBuilder *self);

void ac_force_builder_add (AcForceBuilder *self, const AcPiece *piece);
void ac_force_builder_show_force (AcForceBuilder *self);

/* Leaders, support weapons and ELR, each at a click; and what is due of each. */
GtkWidget *ac_force_builder_steps (AcForceBuilder *self);
void ac_force_builder_show_steps (AcForceBuilder *self);
