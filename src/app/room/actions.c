#include "app/room/actions.h"

#include "app/couriers/couriers-ui.h"
#include "app/geo/geo-ui.h"
#include "app/house-rules/house-rules-ui.h"
#include "app/imports/imports-ui.h"
#include "app/keeping/keeping-ui.h"
#include "app/marks/grid-task.h"
#include "app/marks/mark-menus.h"
#include "app/post/post-ui.h"
#include "app/print/print-window.h"
#include "app/room/ask.h"
#include "app/room/counter-actions.h"
#include "app/room/map-tasks.h"
#include "app/room/system-ui.h"
#include "app/timeline/timeline.h"
#include "engine/post.h"
#include "office/sheets.h"
#include "rules/core/core.h"
#include "rules/core/counters.h"
#include "rules/core/house-rules.h"

static AcRoom *
room_of (gpointer widget)
{
  return g_object_get_data (widget, "room");
}

static void
undo_anyway (GtkWidget *widget)
{
  ac_room_travel (room_of (widget), false);
}

static void
undo (GSimpleAction *action, GVariant *target, gpointer widget)
{
  if (!ac_room_is_referee (room_of (widget)) || !ac_engine_undo_passes_dispatch (ac_room_engine (room_of (widget))))
    {
      undo_anyway (widget);
      return;
    }

  GtkWidget *warning = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Undo Past a Dispatch?"),
                                               _ ("Dispatches have gone out since this step. Any player whose "
                                                  "dispatch changes will be sent a correction next time."));
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (warning), "cancel", _ ("Cancel"), "undo", _ ("Undo Anyway"),
                                    NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (warning), "undo", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (ADW_MESSAGE_DIALOG (warning), "cancel");
  g_signal_connect_object (warning, "response::undo", G_CALLBACK (undo_anyway), widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (warning));
}

static void
redo (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_room_travel (room_of (widget), true);
}

static const AcCommand *
read_command (AcRoom *room, GVariant *target, JsonObject **args)
{
  const char *name = NULL;
  const char *text = NULL;

  g_variant_get (target, "(&s&s)", &name, &text);
  *args = ac_json_parse_object (text, NULL);
  return *args ? ac_system_command (ac_room_system (room), name) : NULL;
}

static void
ask (GSimpleAction *action, GVariant *target, gpointer widget)
{
  g_autoptr (JsonObject) args = NULL;
  const AcCommand *command = read_command (room_of (widget), target, &args);

  if (command)
    ac_ask_command (room_of (widget), widget, command, args);
}

/* The referee's line may hold secrets, so a side is shown `bare`. */
static void
offer_undo (AcRoom *room, const char *bare)
{
  g_autofree char *text = ac_room_is_referee (room)
                              ? ac_message_render_take (ac_engine_undo_label (ac_room_engine (room)))
                              : g_strdup (bare);

  ac_room_notice (room, text, true);
}

static void
run_with_toast (AcRoom *room, const AcCommand *command, JsonObject *args)
{
  if (ac_room_try (room, command, args))
    offer_undo (room, _ ("Removed"));
}

static void
run (GSimpleAction *action, GVariant *target, gpointer widget)
{
  g_autoptr (JsonObject) args = NULL;
  const AcCommand *command = read_command (room_of (widget), target, &args);

  if (command)
    run_with_toast (room_of (widget), command, args);
}

static void
decide (GSimpleAction *action, GVariant *target, gpointer widget)
{
  AcRoom *room = room_of (widget);
  g_autoptr (JsonObject) args = NULL;
  const AcCommand *command = read_command (room, target, &args);

  if (!command || (ac_room_ui (room)->decide && ac_room_ui (room)->decide (room, widget, command, args)))
    return;

  /* Rulings are shown in the panel, and need no toast. */
  if (command->by_post)
    ac_ask_command (room, widget, command, args);
  else if (ac_room_try (room, command, args) && !ac_room_fresh_entry (room))
    offer_undo (room, _ ("Done"));
}

static void
erase_selected_mark (AcRoom *room)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("mark", ac_room_selected (room));

  if (ac_room_changeable_mark (room, ac_room_selected (room)) && !ac_room_task (room))
    run_with_toast (room, &ac_mark_erase, args);
}

static void
fit_grid (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_begin_fitting_grid (room_of (widget));
}

static void
remove_selected (GSimpleAction *action, GVariant *target, gpointer widget)
{
  AcRoom *room = room_of (widget);
  bool is_unit = ac_unit (ac_room_world (room), ac_room_selected (room)) != NULL;
  g_autoptr (JsonObject) args = ac_args_with_id (is_unit ? "unit" : "report", ac_room_selected (room));
  g_autoptr (JsonObject) group = ac_group_args (room);

  if (ac_world_get (ac_room_world (room), &ac_mark_kind, ac_room_selected (room)))
    erase_selected_mark (room);
  else if (!ac_room_is_referee (room))
    return;
  else if (ac_room_group (room)->len > 0 && !ac_room_task (room))
    run_with_toast (room, &ac_units_remove, group);
  else if (ac_room_selected (room) && !ac_room_task (room))
    run_with_toast (room, is_unit ? &ac_unit_remove : &ac_report_remove, args);
}

static void
set_audience (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_room_set_audience (room_of (widget), g_variant_get_int64 (target));
}

static const AcUnit *
element_in (gpointer widget, GVariant *target)
{
  const AcUnit *unit = ac_unit (ac_room_world (room_of (widget)), g_variant_get_int64 (target));

  return unit && !unit->formation ? unit : NULL;
}

static void
write_orders (GSimpleAction *action, GVariant *target, gpointer widget)
{
  AcRoom *room = room_of (widget);
  const AcUnit *unit = element_in (widget, target);

  if (unit && ac_unit_is_on_map (ac_room_world (room), unit) && ac_room_ui (room)->write_orders)
    ac_room_ui (room)->write_orders (room, unit->entity.id);
}

static void
edit_unit_details (GSimpleAction *action, GVariant *target, gpointer widget)
{
  AcRoom *room = room_of (widget);
  const AcUnit *unit = element_in (widget, target);

  if (unit && ac_room_ui (room)->edit_unit_details)
    ac_room_ui (room)->edit_unit_details (room, widget, unit->entity.id);
}

static void
place (GSimpleAction *action, GVariant *target, gpointer widget)
{
  if (ac_unit (ac_room_world (room_of (widget)), g_variant_get_int64 (target)))
    ac_begin_placing (room_of (widget), g_variant_get_int64 (target));
}

static void
counter_picture (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_for_counter_picture (room_of (widget), widget, g_variant_get_int64 (target));
}

static void
add_element (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_new_unit (room_of (widget), widget, g_variant_get_int64 (target), false);
}

static void
add_formation (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_new_unit (room_of (widget), widget, g_variant_get_int64 (target), true);
}

static void
add_side (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_command (room_of (widget), widget, &ac_side_add, NULL);
}

static void
import_map (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_for_map (room_of (widget), widget);
}

static void
set_scale (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_begin_scaling (room_of (widget));
}

static void
settings (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_settings (room_of (widget), widget);
}

static void
couriers (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_couriers (room_of (widget), widget);
}

static void
house_rules (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_house_rules (room_of (widget), widget, g_variant_get_string (target, NULL));
}

static void
import_forces (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_import_forces (room_of (widget), widget);
}

static void
import_character (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_import_character (widget);
}

static void
export_forces (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_export_forces (room_of (widget), widget);
}

static void
import_rules (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_import_house_rules (widget);
}

static void
export_rules (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_export_house_rules (widget);
}

static void
backups (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_backups (widget, ac_engine_path (ac_room_engine (room_of (widget))), room_of (widget));
}

static void
branch (GSimpleAction *action, GVariant *target, gpointer widget)
{
  const AcPast *past = ac_room_past (room_of (widget));

  ac_ask_branch (widget, ac_engine_path (ac_room_engine (room_of (widget))),
                 (AcBranchPoint){ 0, past ? ac_past_step (past) : AC_PRESENT_STEP });
}

static void
save_template (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_save_template (room_of (widget), widget);
}

static void
history (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_history (room_of (widget), widget);
}

static void
preview_sheet (GtkWidget *widget, const char *sheet)
{
  AcRoom *room = room_of (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) copies = ac_room_is_referee (room) && !ac_room_past (room)
                                     ? ac_office_all_copies (ac_room_engine (room), sheet, &error)
                                     : ac_office_copy (ac_room_engine (room), ac_room_view (room), sheet, &error);

  if (copies)
    gtk_window_present (ac_print_window_new (GTK_WINDOW (gtk_widget_get_root (widget)), copies, ac_room_tiles (room)));
  else
    ac_room_notice (room, error->message, false);
}

static void
print (GSimpleAction *action, GVariant *target, gpointer widget)
{
  preview_sheet (widget, g_variant_get_string (target, NULL));
}

/* The newest of the system's own sheets, which are listed before the common ones. */
static void
print_latest (GSimpleAction *action, GVariant *target, gpointer widget)
{
  g_autoptr (GArray) sheets = ac_system_sheets (ac_room_system (room_of (widget)), ac_room_view (room_of (widget)));
  const AcSheet *latest = NULL;

  AC_EACH (AcSheet, sheet, sheets)
    if (!latest || sheet->type == latest->type)
      latest = sheet;
  if (latest)
    preview_sheet (widget, latest->name);
}

static void
enable (GActionMap *actions, const char *name, bool enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), enabled);
}

static void
update (AcRoom *room, GActionMap *actions)
{
  static const char *const for_the_referee[] = { "fit-grid",   "unit-details", "counter-picture",
                                                 "place",      "add-element",  "add-formation",
                                                 "import-map", "set-scale",    "settings" };
  g_autoptr (GPtrArray) sides = ac_world_list (ac_room_world (room), &ac_side_kind);
  bool may_edit = ac_room_is_referee (room) && !ac_room_past (room);

  /* Printing leads to a file chooser, which would show the referee's files. */
  enable (actions, "print", !ac_room_is_handed_over (room));
  enable (actions, "print-latest", !ac_room_is_handed_over (room));
  enable (actions, "audience", !ac_room_desk (room));
  enable (actions, "undo", ac_room_can_travel (room, false));
  enable (actions, "redo", ac_room_can_travel (room, true));
  for (gsize i = 0; i < G_N_ELEMENTS (for_the_referee); i++)
    enable (actions, for_the_referee[i], may_edit);
  enable (actions, "add-side", may_edit && !(ac_room_system (room)->two_sided && sides->len >= 2));
  enable (actions, "import-forces", may_edit);
  enable (actions, "import-character", may_edit && ac_office_character_command (ac_room_system (room)));
  enable (actions, "export-forces", !ac_room_is_handed_over (room));
  if (g_action_map_lookup_action (actions, "house-rules"))
    {
      enable (actions, "house-rules", may_edit);
      enable (actions, "import-rules", may_edit);
      enable (actions, "export-rules", ac_room_is_referee (room));
    }
  enable (actions, "backups", ac_room_is_referee (room));
  enable (actions, "branch", ac_room_is_referee (room));
  enable (actions, "save-template", ac_room_is_referee (room));
  enable (actions, "history", !ac_room_desk (room));
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "audience")),
                             g_variant_new_int64 (ac_view_reader (ac_room_view (room))));
}

void
ac_room_install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { "undo", undo },
    { "remove-selected", remove_selected },
    { "redo", redo },
    { "ask", ask, "(ss)" },
    { "run", run, "(ss)" },
    { "decide", decide, "(ss)" },
    { "audience", set_audience, "x", "int64 0" },
    { "orders", write_orders, "x" },
    { "unit-details", edit_unit_details, "x" },
    { "place", place, "x" },
    { "counter-picture", counter_picture, "x" },
    { "add-element", add_element, "x" },
    { "add-formation", add_formation, "x" },
    { "add-side", add_side },
    { "import-map", import_map },
    { "set-scale", set_scale },
    { "fit-grid", fit_grid },
    { "settings", settings },
    { "couriers", couriers },
    { "import-forces", import_forces },
    { "import-character", import_character },
    { "export-forces", export_forces },
    { "backups", backups },
    { "branch", branch },
    { "save-template", save_template },
    { "history", history },
    { "print", print, "s" },
    { "print-latest", print_latest },
  };
  /* Where these are missing, so are their menu items. */
  static const GActionEntry for_tables[] = {
    { "house-rules", house_rules, "s" },
    { "import-rules", import_rules },
    { "export-rules", export_rules },
  };
  g_autoptr (GPtrArray) tables = ac_house_rule_tables (ac_room_system (room));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_object_set_data_full (G_OBJECT (widget), "room", g_object_ref (room), g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  if (tables->len > 0)
    g_action_map_add_action_entries (G_ACTION_MAP (actions), for_tables, G_N_ELEMENTS (for_tables), widget);
  g_signal_connect_object (room, "changed", G_CALLBACK (update), actions, 0);
  update (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (widget, "room", G_ACTION_GROUP (actions));
  ac_geo_install (room, widget);
  ac_post_install (room, widget);
  if (ac_room_ui (room)->install_actions)
    ac_room_ui (room)->install_actions (room, widget);
}
