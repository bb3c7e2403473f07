#include "app/panels/panel.h"

#include "app/forms/widgets.h"
#include "app/room/menus.h"

typedef struct
{
  AcRoom *room;
} AcPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AcPanel, ac_panel, ADW_TYPE_BIN)

AcRoom *
ac_panel_room (gpointer self)
{
  return ((AcPanelPrivate *) ac_panel_get_instance_private (self))->room;
}

static void
refocus (AcPanel *self)
{
  if (AC_PANEL_GET_CLASS (self)->refocus)
    AC_PANEL_GET_CLASS (self)->refocus (self);
}

static void
rebuild (AcPanel *self)
{
  if (AC_PANEL_GET_CLASS (self)->rebuild)
    AC_PANEL_GET_CLASS (self)->rebuild (self);
  refocus (self);
}

static void
retask (AcPanel *self)
{
  if (AC_PANEL_GET_CLASS (self)->retask)
    AC_PANEL_GET_CLASS (self)->retask (self);
}

void
ac_panel_set_room (AcPanel *self, AcRoom *room)
{
  AcPanelPrivate *private = ac_panel_get_instance_private (self);

  private->room = g_object_ref (room);
  g_signal_connect_object (room, "changed", G_CALLBACK (rebuild), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "focus-changed", G_CALLBACK (refocus), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (room, "task-changed", G_CALLBACK (retask), self, G_CONNECT_SWAPPED);
  rebuild (self);
}

/* The menu hangs from the panel, since choosing from it may rebuild whatever was clicked. */
void
ac_panel_show_menu (gpointer self, AcId id, GtkWidget *over, AcVec at)
{
  g_autoptr (GMenu) menu = ac_entity_menu (ac_panel_room (self), id);

  gtk_widget_translate_coordinates (over, self, at.x, at.y, &at.x, &at.y);
  ac_pop_up_menu (menu, self, at);
}

static void
on_menu_button (gpointer self, GtkWidget *button)
{
  ac_panel_show_menu (self, ac_widget_id (button), button, (AcVec){ 0, gtk_widget_get_height (button) });
}

GtkWidget *
ac_panel_menu_button (gpointer self, AcId id)
{
  g_autofree char *name = g_strdup_printf (
      _ ("Menu for %s"), ac_entity_name (ac_world_get (ac_room_world (ac_panel_room (self)), NULL, id)));
  GtkWidget *button = ac_icon_button ("view-more-symbolic", name, G_CALLBACK (on_menu_button), self);

  ac_widget_set_id (button, id);
  return button;
}

void
ac_widget_set_id (GtkWidget *widget, AcId id)
{
  g_object_set_data_full (G_OBJECT (widget), "id", g_memdup2 (&id, sizeof id), g_free);
}

AcId
ac_widget_id (gpointer widget)
{
  const AcId *id = widget ? g_object_get_data (widget, "id") : NULL;

  return id ? *id : AC_NO_ID;
}

static void
ac_panel_finalize (GObject *object)
{
  g_clear_object (&((AcPanelPrivate *) ac_panel_get_instance_private (AC_PANEL (object)))->room);
  G_OBJECT_CLASS (ac_panel_parent_class)->finalize (object);
}

static void
ac_panel_class_init (AcPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ac_panel_finalize;
}

static void
ac_panel_init (AcPanel *self)
{
}
