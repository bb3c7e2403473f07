/* Carrying a result into the campaign. */
#pragma once

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/result.h"

/* What one line of an element's force list suffered. */
typedef struct
{
  const AcPiece *piece;
  AcLoss loss;
} AcToll;

/* One element's side of the reckoning. */
typedef struct
{
  AcId unit;
  const AcContingent *contingent;
  GArray *engaged; /* AcPiece: what it had on the table. */
  GArray *tolls;   /* AcToll, for lines of `engaged`. */
  AcHeadcount change;
} AcShare;

typedef struct
{
  AcUmpire *umpire;
  const AcBattle *battle;
  AcPart *part;
  AcSideResult *result;
  const char *nation;
  AcScore score, enemy;
  bool victory, held_field;
  GArray *shares; /* AcShare, the leading element's first. */
} AcReckoning;

/* Takes the losses, with all that follows from them, and closes the battle. `args` has been checked, and is changed on
 * the way. With a `winner`, the dice have decided and the victory conditions are not looked at. */
void ac_reckon (AcUmpire *umpire, const AcBattle *settled, AcResultArgs *args, AcBattleRole winner);

/* The rest are its steps. Dice are keyed on the part, so that a second battle in a day has its own. */
AcAbout ac_reckoning_about (const AcReckoning *self, const AcShare *share);

/* Tells the referee, and those who command the element. */
#define ac_reckoning_note(self, share, ...) ac_reckoning_take_note (self, share, ac_message (__VA_ARGS__))
void ac_reckoning_take_note (const AcReckoning *self, const AcShare *share, char *message);

/* The element's force list, ready to change. */
GArray *ac_share_force (const AcReckoning *self, const AcShare *share);

/* Makes `shares`, leaving out what falls on the attachments. */
void ac_reckoning_share_losses (AcReckoning *self);

/* Takes an element's tolls off its force list, less what comes back. Gives whether it held the field. */
bool ac_reckoning_take_losses (const AcReckoning *self, AcShare *share);

/* Brings back what the element had sent away, less the share that the referee says was lost elsewhere. */
void ac_reckoning_recall_detachment (const AcReckoning *self, AcShare *share);

/* ELR and battle hardening. */
void ac_reckoning_season (const AcReckoning *self, const AcShare *share, int heroes);

/* Who stays, who falls back, and who is finished. Both are by AcBattleRole. */
void ac_reckoning_settle_ground (const AcReckoning sides[2]);
