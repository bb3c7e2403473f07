/* Ending a card turn, running the clock, and whatever falls due. */
#pragma once

#include "rules/upfront/cards/state.h"

typedef struct
{
  int steps;
} AcUfClockArgs;

/* The first takes an AcUfPlay. */
extern const AcCommand ac_uf_end_turn, ac_uf_run_clock, ac_uf_finish;

/* The next step on which cards are played or an activity is due. */
int ac_uf_next_stop (const AcWorld *world);
void ac_uf_keep_up (AcUmpire *umpire);
