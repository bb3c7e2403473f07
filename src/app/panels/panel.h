/* What the panels of a room have in common: each is given the room once, and then follows its signals. */
#pragma once

#include "app/room/room.h"

#include <adwaita.h>

#define AC_TYPE_PANEL (ac_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (AcPanel, ac_panel, AC, PANEL, AdwBin)

/* Any of these may be NULL. */
struct _AcPanelClass
{
  AdwBinClass parent_class;
  void (*rebuild) (AcPanel *self); /* The view is new. */
  void (*refocus) (AcPanel *self); /* Also called after each rebuild. */
  void (*retask) (AcPanel *self);
};

void ac_panel_set_room (AcPanel *self, AcRoom *room);
AcRoom *ac_panel_room (gpointer self);

/* Opens an entity's menu at a point of `over`, which is inside the panel. */
void ac_panel_show_menu (gpointer self, AcId id, GtkWidget *over, AcVec at);

/* A button that opens an entity's menu. */
GtkWidget *ac_panel_menu_button (gpointer self, AcId id);

/* An id kept on a widget, such as a list's row. */
void ac_widget_set_id (GtkWidget *widget, AcId id);
AcId ac_widget_id (gpointer widget);

GType ac_forces_panel_get_type (void);
GType ac_overlays_panel_get_type (void);
GType ac_journal_panel_get_type (void);
GType ac_map_panel_get_type (void);
