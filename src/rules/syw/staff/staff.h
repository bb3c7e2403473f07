/* The staff, which stands in for a player. Every `world` here is that of the side's own view. */
#pragma once

#include "rules/syw/commands.h"

/* The system's hook. */
void ac_syw_staff (const AcView *view, GArray *drafts);

/* `claimed` holds the squares that the side's other armies are making for, and gains this one's. */
void ac_syw_draft_orders (const AcWorld *world, const AcSywArmy *army, GArray *claimed, AcSywOrderArgs *args);

/* The squares that a side's orders so far would take it to, leaving out one army's. */
GArray *ac_syw_claimed_squares (const AcWorld *world, AcId side, AcId except);

bool ac_syw_may_merge (const AcWorld *world, const AcSywArmy *a, const AcSywArmy *b);

/* For the steps of a turn. The first writes what is missing for sides that have asked for it; the second makes the
 * choices of armies whose orders the staff wrote. */
bool ac_syw_let_staff_order (AcUmpire *umpire, GError **error);
void ac_syw_let_staff_answer (AcUmpire *umpire);
