/* House rules for a free campaign that is left to play itself. It has no scale of its own, so each distance is a share
 * of the map's longer side. */
#pragma once

#include "umpire/system.h"

#define AC_FREE_STEP 0.10
#define AC_FREE_SIGHT 0.15
#define AC_FREE_REACH 0.05

extern const AcCommand ac_free_fight;
extern const AcRulingType ac_free_fight_ruling;

/* Whether it was put where it stands during this turn. */
bool ac_free_has_moved (const AcWorld *world, const AcUnit *unit);

/* A side's orders. */
void ac_free_draft_orders (const AcView *view, GArray *drafts);

/* The referee's fights. */
void ac_free_draft_contacts (const AcView *view, GArray *drafts);
