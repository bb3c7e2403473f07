/* The end of one operation, and the start of the next. */
#pragma once

#include "umpire/umpire.h"

extern const AcKind ac_review_kind;
extern const AcCommand ac_asl_end_operation, ac_asl_fight_on, ac_asl_next_operation;

/* Messages: the grounds for ending the operation that the referee has not already ruled out. */
GPtrArray *ac_grounds_for_ending (const AcWorld *world);

/* Fills an element up to its establishment, and clears what the operation has done to it. */
void ac_refit (AcUmpire *umpire, AcId id, bool keep_captured);
