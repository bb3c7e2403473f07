/* What one audience may know: the referee everything, a side only what is public or its own. Screens, sheets and
 * exports are made from a view and from nothing else, so a secret that is not in it cannot leak. */
#pragma once

#include "model/player.h"

/* The audience that is no side. */
#define AC_REFEREE AC_NO_ID

typedef struct
{
  AcId audience;        /* The referee, or a side. */
  const AcWorld *world; /* A snapshot. Fields that the audience may not read hold their initial values. */
  AcId player;          /* If it is only what one of that side's players knows. */
} AcView;

/* `audience` may be a player. */
AcView *ac_view_new (const AcWorld *truth, AcId audience);

/* The player, if it is a player's; otherwise its audience. */
AcId ac_view_reader (const AcView *view);
void ac_view_free (AcView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcView, ac_view_free)
