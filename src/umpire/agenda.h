/* What the campaign is waiting for. The agenda is never stored: a system works it out from a view whenever it is
 * wanted. So it survives a restart, follows every undo and edit, and tells a side nothing that its view does not. */
#pragma once

#include "umpire/umpire.h"

typedef enum
{
  AC_STAGE_DONE,
  AC_STAGE_NOW,
  AC_STAGE_LATER
} AcStageState;

/* One line of the turn's checklist. */
typedef struct
{
  char *title;
  AcStageState state;
} AcStage;

/* A command that is waiting to be given. Whatever `args` leaves open has a default. */
typedef struct
{
  const AcCommand *command;
  JsonObject *args;
  AcId side; /* Whose it is; AC_NO_ID for the referee's. */
  char *prompt;
  char *label;   /* For a short cut or an alternative: the words on its button. Otherwise NULL. */
  bool optional; /* It has an answer already, which can still be changed. */
  char *sheet;   /* The sheet to print with it, or NULL. */
} AcDecision;

/* The text is in the reader's language. */
typedef struct
{
  const char *heading; /* Static; NULL while it is an ordinary turn. */
  GArray *stages;      /* AcStage */
  GArray *decisions;   /* AcDecision. The referee's first is what the blue button does. */
} AcAgenda;

AcAgenda *ac_agenda_new (void);
void ac_agenda_free (AcAgenda *agenda);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcAgenda, ac_agenda_free)

/* Returns true for the first stage that is not done, which is the one to ask about. */
bool ac_agenda_stage (AcAgenda *agenda, bool done, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The pointer is good until the next is added. */
AcDecision *ac_agenda_ask (AcAgenda *agenda, AcId side, const AcCommand *command, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

AcDecision *ac_agenda_last (AcAgenda *agenda);

/* The referee's first decision, or NULL. */
const AcDecision *ac_agenda_next (const AcAgenda *agenda);

/* A command that a staff proposes. */
typedef struct
{
  const AcCommand *command;
  void *args;
} AcDraft;

GArray *ac_drafts_new (void);

/* Gives the arguments to fill in, which start at their initial values. */
void *ac_drafts_add (GArray *drafts, const AcCommand *command);

/* Gives each in turn, as part of the command in hand. `drafts` may be NULL. */
bool ac_umpire_give_all (AcUmpire *umpire, const GArray *drafts, GError **error);

/* The unit that a decision is about, or AC_NO_ID. */
AcId ac_decision_unit (const AcDecision *decision);
