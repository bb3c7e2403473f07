#include "app/asl/units/units-ui.h"

#include "app/forms/widgets.h"
#include "app/room/menus.h"
#include "rules/asl/element.h"

static AcRoom *
room_of (gpointer widget)
{
  return g_object_get_data (widget, "room");
}

static void
show_strength (GSimpleAction *action, GVariant *target, gpointer widget)
{
  if (ac_element (ac_room_world (room_of (widget)), g_variant_get_int64 (target)))
    ac_show_strength (room_of (widget), widget, g_variant_get_int64 (target));
}

static void
attach (GSimpleAction *action, GVariant *target, gpointer widget)
{
  if (ac_element (ac_room_world (room_of (widget)), g_variant_get_int64 (target)))
    ac_ask_attachment (room_of (widget), widget, g_variant_get_int64 (target));
}

static void
show_tables (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_unit_tables (room_of (widget), widget, NULL);
}

static void
update_actions (AcRoom *room, GActionMap *actions)
{
  g_object_set (g_action_map_lookup_action (actions, "attach"), "enabled", ac_room_is_referee (room), NULL);
  g_object_set (g_action_map_lookup_action (actions, "tables"), "enabled", ac_room_is_referee (room), NULL);
}

void
ac_units_install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { "strength", show_strength, "x" },
    { "attach", attach, "x" },
    { "tables", show_tables },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  g_signal_connect_object (room, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (widget, "units", G_ACTION_GROUP (actions));
}

void
ac_units_unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  if (!ac_element (ac_room_world (room), unit))
    return;

  GMenu *section = ac_menu_add_section (menu);
  ac_menu_add (section, _ ("Strength Chart"), "units.strength", g_variant_new_int64 (unit));
  if (ac_room_is_referee (room))
    ac_menu_add (section, _ ("Attach for the Operation…"), "units.attach", g_variant_new_int64 (unit));
}

void
ac_units_campaign_items (GMenu *section)
{
  ac_menu_add (section, _ ("Nations and Counters…"), "units.tables", NULL);
}
