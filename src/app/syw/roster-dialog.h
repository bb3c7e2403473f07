/* A side's order of battle. The page in hand is saved on leaving it, and cannot be left while it would be refused. */
#pragma once

#include "app/forms/dialog.h"
#include "app/syw/setup-parts.h"

typedef struct
{
  AcRoom *room;
  AcId side;
  AcId line;
  const AcCommand *command;
  void *args;
  char *saved;   /* The arguments as the campaign has them. */
  bool steering; /* The list's selection is being set by the program. */
  AcDialog *dialog;
  AdwToast *undo;
  GtkWidget *toasts, *list, *page, *sample, *fault, *up, *down;
} AcSywRoster;

/* Each shows the refusal if it fails. */
bool ac_syw_roster_give (AcSywRoster *self, const AcCommand *command, const void *args);
bool ac_syw_roster_save (AcSywRoster *self);

/* A command's arguments, boxed, with one reference given and the rest suggested. */
void *ac_syw_roster_suggest (const AcSywRoster *self, const AcCommand *command, const char *field, AcId id);

/* Turns to a line's page, dropping whatever was not saved. */
void ac_syw_roster_open (AcSywRoster *self, AcId line);
void ac_syw_roster_focus (AcSywRoster *self);

/* For the brigade in hand; NULL when a side is looking. */
GtkWidget *ac_syw_roster_tools_new (AcSywRoster *self);
GtkWidget *ac_syw_roster_adders_new (AcSywRoster *self);
GtkWidget *ac_syw_roster_sample_offer_new (AcSywRoster *self);
