#pragma once

#include "app/panels/panel.h"

/* Fills a box with the selected element or sighting and what can be done with it, or empties it. */
void ac_selection_bar_fill (GtkWidget *bar, AcPanel *panel);
