/* From a battle's result to the next operation: what the rest of the campaign calls. */
#pragma once

#include "rules/asl/battle.h"

extern const AcModule ac_aftermath_module;

/* Both are by AcBattleRole. */
typedef struct
{
  AcBattleRole winner;
  int loss_percent[2];
} AcDiceOutcome;

/* Each takes the losses, runs the aftermath, and makes the loser fall back. The first does so from any stage. */
bool ac_battle_settle_by_dice (AcUmpire *umpire, const AcBattle *battle, AcDiceOutcome outcome, GError **error);
void ac_battle_settle_with_losses (AcUmpire *umpire, const AcBattle *battle, AcBattleRole winner, const int bpv[2]);

/* Plans whatever holds up the ordinary day, and gives false if nothing does. */
bool ac_aftermath_interrupts (const AcView *view, AcAgenda *agenda);

/* The first of today's battles that is on the table, once no contact is left to settle; or NULL. */
const AcBattle *ac_result_due (const AcWorld *world);
void ac_ask_for_result (const AcBattle *battle, AcAgenda *agenda);

/* Adds the other things that may be done with battles. */
void ac_aftermath_offers (const AcWorld *world, AcAgenda *agenda);

/* On a page of its own. */
void ac_add_result_form (const AcView *view, const AcPart *part, GPtrArray *blocks);

/* How to fill it in, in the user's language. */
const char *ac_result_guidance (void);
