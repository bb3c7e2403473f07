#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/panels/panel.h"
#include "app/room/system-ui.h"
#include "office/files.h"

char *
ac_export_name (AcRoom *room, const char *title)
{
  g_autofree char *what = ac_office_safe_name (title);
  g_autofree char *whose = ac_office_safe_name (ac_room_reader_name (room));

  return g_strdup_printf ("%s - %s", what, whose);
}

void
ac_choose_export_file (GtkWidget *page, const char *heading, const char *title, const char *ending, AcChosenFunc chosen)
{
  AcRoom *room = ac_panel_room (page);
  g_autofree char *name = ac_export_name (room, title);

  ac_choose_file_beside (page, heading, ac_engine_path (ac_room_engine (room)), name, ending, chosen);
}

void
ac_say_saved (AcRoom *room, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  ac_room_notice (room, text, false);
}

static void
set_position (GtkWidget *page)
{
  ac_begin_positioning (ac_panel_room (page));
}

static void
print_overlay (GtkWidget *page, GVariant *overlay)
{
  ac_show_overlay_print (page, g_variant_get_int64 (overlay));
}

static const struct
{
  const char *name;
  void (*run) (GtkWidget *page);
  bool edits, needs_scale;
} entries[] = {
  { "set-position", set_position, true, true },
  { "replace-scan", ac_ask_for_scan, true, true },
  { "import-overlay", ac_ask_import_overlay, true, true },
  { "export-overlays", ac_ask_export_overlays, false, true },
  { "export-map", ac_ask_export_map },
  { "print-map", ac_show_map_print },
};

/* A file chooser would show the referee's files to a player who has been handed the computer. */
static void
update (AcRoom *room, GActionMap *actions)
{
  bool may_edit = ac_room_is_referee (room) && !ac_room_past (room);
  bool pictured = ac_ground_has_picture (&ac_current_map (ac_room_world (room))->ground);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, entries[i].name)),
                                 (entries[i].edits ? may_edit : !ac_room_is_handed_over (room))
                                     && !(entries[i].needs_scale && ac_room_ui (room)->unscaled)
                                     && (entries[i].run != ac_ask_for_scan || pictured));
}

void
ac_geo_install (AcRoom *room, GtkWidget *page)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) print = g_simple_action_new ("print-overlay", G_VARIANT_TYPE_INT64);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entries[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (entries[i].run), page, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
    }
  g_signal_connect_object (print, "activate", G_CALLBACK (print_overlay), page, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (print));
  g_signal_connect_object (room, "changed", G_CALLBACK (update), actions, 0);
  update (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (page, "geo", G_ACTION_GROUP (actions));
}
