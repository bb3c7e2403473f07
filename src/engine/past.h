/* Looking back. Nothing here writes to the file or moves the campaign. */
#pragma once

#include "engine/engine.h"

typedef struct AcPast AcPast;

/* It starts at the present, and must be freed before the engine takes or undoes a step. */
AcPast *ac_past_new (const AcEngine *engine);
void ac_past_free (AcPast *past);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPast, ac_past_free)

/* How things stood after a step; 0 is the beginning. The cost goes by the distance from the step before. */
bool ac_past_go (AcPast *past, gint64 step, GError **error);
gint64 ac_past_step (const AcPast *past);
gint64 ac_past_last_step (const AcPast *past);

/* NULL if that side or player did not yet exist. */
AcView *ac_past_view (const AcPast *past, AcId audience);

/* Of AcEntry: what the audience was told at this step. */
GArray *ac_past_lines (const AcPast *past, AcId audience, GError **error);

/* A place to stop at. */
typedef struct
{
  gint64 step;
  int turn; /* That it is part of, or begins. */
} AcMoment;

/* Of AcMoment, oldest first, ending with one for the present. The referee has one for each step; anybody else only
 * where they were told something or a turn began, so that the list does not count the enemy's steps. */
GArray *ac_past_moments (const AcPast *past, AcId audience, GError **error);

/* The last step before play began: before an order, the blue button or the clock. */
gint64 ac_past_end_of_set_up (AcPast *past, GError **error);
