/* A journal's lines are never changed in the file. When the referee changes a report, a new line is stored that takes
 * the place of the old as the journal is read. */
#pragma once

#include "umpire/card.h"

/* Takes out the lines that `revision` replaces, leaving alone the first `read` lines. Gives the index at which it goes.
 */
guint ac_journal_retract (GArray *entries, const AcEntry *revision, guint read);

/* Whether the line before `index` says the same of the same report, to another of its observers. */
bool ac_journal_repeats (const GArray *entries, const AcEntry *entry, guint index);

/* Leaves no sign of which lines were revised. */
void ac_journal_seal (GArray *entries);
