/* Planning Hands: the cards that planning points buy for the next battle. */
#pragma once

#include "rules/upfront/cards/state.h"

typedef struct
{
  char *name;
  int price;
  char *effect;
} AcUfPlanningRow;

extern const AcKind ac_uf_planning_table;
extern const AcCommand ac_uf_reserve; /* It takes an AcUfPlay. */
extern const AcSheetType ac_uf_planning_sheet;

/* In the reader's language, unless the referee has reworded it. `row` may be NULL. */
const char *ac_uf_planning_effect (const AcUfPlanningRow *row);

int ac_uf_copies_planned (const AcUfHand *hand, const char *name);

/* The points and the cards held, for a sheet or a report. */
void ac_uf_add_planning (const AcWorld *world, AcId side, GPtrArray *blocks);
