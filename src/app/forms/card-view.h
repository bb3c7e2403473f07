/* A ruling as a card: its modifiers, its dice and its verdict; or, before the roll, its odds. */
#pragma once

#include "umpire/system.h"

#include <adwaita.h>

typedef bool (*AcOverruleFunc) (gpointer data, const AcOverrule *overrule, GError **error);

/* A card and what can be done with it. */
typedef struct
{
  const AcRulingType *type;
  const AcCard *card;
  const AcWorld *tables;   /* It must outlive the card's widget and dialogs. */
  AcOverruleFunc overrule; /* NULL for a card that can only be read. */
  gpointer data;
} AcCardContext;

/* Copies the card. `subject_colour` may be NULL. */
GtkWidget *ac_card_view_new (AcCardContext context, const AcRgb *subject_colour);

/* The chance of each of a card's verdicts. */
GtkWidget *ac_odds_view_new (const AcCardContext *context);

/* A column of AcCard, from a campaign's view. */
GtkWidget *ac_card_column_new (const AcSystem *system, const AcView *view, const GArray *cards, AcOverruleFunc overrule,
                               gpointer data);

/* What a journal entry says under its own line. It is hidden if there is nothing. */
GtkWidget *ac_details_view_new (const AcEntry *entry);

/* Of AcDie, in as many rows as they need. One with a value of 0 is yet to be thrown. */
GtkWidget *ac_dice_view_new (const GArray *dice);

void ac_ask_own_dice (GtkWidget *parent, AcCardContext context);
void ac_ask_overruling (GtkWidget *parent, AcCardContext context);
