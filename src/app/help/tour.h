/* A few cards over the map that introduce a system. The window stays usable beneath them. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *title, *text; /* Untranslated. */
  const char *target;       /* The id, in room-page.ui, of the widget to outline; or NULL. */
} AcTourStop;

/* Of AcTourStop. A system with no stops of its own gets the common ones. */
GPtrArray *ac_tour_stops (const char *system);

/* Gives true once for each system and user, unless they have turned tours off. */
bool ac_tour_claim_first (const char *system);

/* Takes the place of any tour that is on `overlay`. The targets are looked for in the template of `page`. */
void ac_tour_start (GtkOverlay *overlay, GtkWidget *page, const char *system);
