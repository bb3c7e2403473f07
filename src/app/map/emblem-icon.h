/* A counter's emblem at the size of a list icon. */
#pragma once

#include "view/scene.h"

#include <gtk/gtk.h>

#define AC_TYPE_EMBLEM_ICON (ac_emblem_icon_get_type ())
G_DECLARE_FINAL_TYPE (AcEmblemIcon, ac_emblem_icon, AC, EMBLEM_ICON, GtkWidget)

GtkWidget *ac_emblem_icon_new (AcEmblem emblem);
void ac_emblem_icon_set (AcEmblemIcon *self, AcEmblem emblem);
