#pragma once

#include "view/scene.h"

#include <gtk/gtk.h>

/* That which the theme gives a widget's text, for a picture that should match it. */
AcRgb ac_text_colour (GtkWidget *widget);
