/* Where purchases and combined forces come into the day, and what a player away from the window is shown of them. */
#pragma once

#include "rules/asl/battle.h"
#include "umpire/choices.h"

/* The stage's line and decisions, for the referee. */
void ac_purchases_plan (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda);

/* For a side or a player, who cannot see the battle. Gives whether there is anything to buy. */
bool ac_purchases_ask_side (const AcView *view, AcAgenda *agenda);

/* Offers each element that could fight alongside. */
void ac_join_plan (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda);

/* If the open battle is still at its purchases, ends them with only what headquarters demands. */
bool ac_purchases_skip (AcUmpire *umpire, GError **error);

/* A few words for the list of forces, or NULL if the unit is not buying. */
char *ac_purchases_status (const AcWorld *world, AcId unit);

void ac_purchases_offer (const AcView *view, const AcPurchaseArgs *args, AcChoices *choices);

/* The price list, for a player's report. */
void ac_purchases_brief (const AcView *view, GPtrArray *blocks);

/* Tells the referee and the side what a part has bought and sent away. */
void ac_purchases_report (AcUmpire *umpire, const AcPart *part, bool settled);
