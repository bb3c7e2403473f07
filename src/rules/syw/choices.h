/* What a player may choose from in each of the system's forms. */
#pragma once

#include "umpire/choices.h"

void ac_syw_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);

/* The squares, each with its table map. */
void ac_syw_regions (const AcView *view, GArray *regions);

/* Every plan that an army may be given. */
void ac_syw_tabulate_efforts (const AcWorld *world, AcId unit, AcSequence *sequence);
