/* A journal's lines are never changed in the file. When the referee changes a report, a new line is stored that takes
 * the place of the old as the journal is read. */
#pragma once

#include "umpire/card.h"

/* Adds a copy of the next stored line, or lets it revise the others. The first `read` of them are left alone. */
void ac_journal_take (GArray *entries, const AcEntry *entry, guint read);

/* Leaves no sign of which lines were revised. */
void ac_journal_seal (GArray *entries);
