#include "app/syw/syw-ui.h"

#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "app/syw/battlefield-ui.h"
#include "app/syw/setup-ui.h"
#include "rules/core/core.h"
#include "rules/syw/sighting.h"
#include "rules/syw/syw.h"

/* Whatever the turn is asking of an army. */
static void
write_orders (AcRoom *room, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (GError) error = NULL;
  const AcSywArmy *army = ac_syw_need_army (world, unit, &error);

  if (!army)
    ac_room_notice (room, error->message, false);
  else if (ac_campaign (world)->finished)
    ac_room_notice (room, _ ("The war is over."), false);
  else if (ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS)
    ac_syw_begin_orders (room, unit);
  else if (army->progress.works_question)
    ac_syw_begin_works (room, unit);
  else if (army->progress.regroup_question)
    ac_syw_ask_armies (room,
                       GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()))),
                       army->entity.side, army->square);
  else if (army->progress.contact_question)
    ac_syw_begin_meeting (room, unit);
  else if (army->progress.role_question)
    ac_syw_begin_role (room, unit);
  else
    ac_room_notice (room, _ ("This army has nothing to decide now. Orders are written at the start of a turn."), false);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  const char *square = ac_json_string (args, "square");

  if (command == &ac_syw_organise || command == &ac_syw_reorganise)
    ac_syw_ask_armies (room, parent, ac_json_id (args, "side"), square ? (int) g_ascii_strtoll (square, NULL, 10) : 0);
  else if (command == &ac_syw_place_objectives)
    ac_syw_ask_objectives (room, ac_json_id (args, "side"));
  else if (command == &ac_syw_enter_result)
    ac_syw_ask_result (room, parent, ac_json_id (args, "battle"));
  else if (command == &ac_syw_call_support)
    ac_syw_ask_support (room, parent, ac_json_id (args, "battle"));
  else
    return false;
  return true;
}

static const char *
hearing (const AcCommand *command)
{
  if (command == &ac_syw_order)
    return _ ("Write Orders");
  if (command == &ac_syw_choose_works)
    return _ ("Choose");
  if (command == &ac_syw_meet)
    return _ ("Meet the Enemy");
  return command == &ac_syw_take_role ? _ ("Lead or Support") : _ (command->title);
}

static AcRoom *
room_of (gpointer widget)
{
  return g_object_get_data (widget, "room");
}

static void
show_roster (GSimpleAction *action, GVariant *target, gpointer widget)
{
  const AcEntity *entity = ac_world_get (ac_room_world (room_of (widget)), NULL, g_variant_get_int64 (target));

  if (entity)
    ac_syw_ask_roster (room_of (widget), widget, entity->kind == &ac_side_kind ? entity->id : entity->side,
                       entity->kind == &ac_syw_brigade_kind ? entity->id : AC_NO_ID);
}

static void
edit_grid (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_syw_ask_grid (room_of (widget), widget, g_variant_get_int32 (target));
}

static void
show_table_maps (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_syw_show_battlefields (room_of (widget), widget, g_variant_get_int32 (target));
}

static void
end_war (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_ask_deed (room_of (widget), widget, &ac_syw_make_peace, _ ("Make Peace"));
}

static void
update_actions (AcRoom *room, GActionMap *actions)
{
  const AcWorld *world = ac_room_world (room);
  bool at_war = ac_syw_war (world)->phase != AC_SYW_PHASE_SETUP && !ac_campaign (world)->finished;

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "grid")),
                               ac_room_is_referee (room));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "peace")),
                               ac_room_is_referee (room) && at_war);
}

static void
install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { "roster", show_roster, "x" },
    { "grid", edit_grid, "i" },
    { "table-maps", show_table_maps, "i" },
    { "peace", end_war },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  g_signal_connect_object (room, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (room, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (widget, "syw", G_ACTION_GROUP (actions));
}

static void
fill_for_square (AcRoom *room, GMenu *menu, int square)
{
  g_autofree char *table = g_strdup_printf (_ ("Table Map of Square %d"), square);

  ac_menu_add (menu, table, "syw.table-maps", g_variant_new_int32 (square));
  if (!ac_room_is_referee (room))
    return;
  ac_menu_add (menu, _ ("Name and Modifiers…"), "syw.grid", g_variant_new_int32 (square));
  if (ac_syw_war (ac_room_world (room))->phase == AC_SYW_PHASE_SETUP)
    return;

  g_autoptr (JsonObject) args = json_object_new ();
  json_object_set_int_member (args, "square", square);
  ac_menu_add_command (menu, _ ("Occupation, Flip and Objective…"), "room.ask", &ac_syw_correct_square,
                       json_object_ref (args));
  ac_menu_add_planting (menu, room, &ac_syw_set_sighting, args);
}

static void
ground_menu (AcRoom *room, GMenu *menu, AcPoint at)
{
  fill_for_square (room, menu, ac_syw_square_at (ac_room_world (room), ac_vec (at)));
}

static void
fill_for_power (AcRoom *room, GMenu *menu, AcId side)
{
  ac_menu_add (menu, _ ("Roster…"), "syw.roster", g_variant_new_int64 (side));
  if (!ac_room_is_referee (room))
    return;
  ac_menu_add_command (menu, _ ("Armies…"), "room.decide", &ac_syw_organise, ac_args_with_id ("side", side));
  ac_menu_add_command (menu, _ ("National Will and Staff…"), "room.ask", &ac_syw_edit_power,
                       ac_args_with_id ("side", side));
  ac_menu_add_command (menu, _ ("Name and Colour…"), "room.ask", &ac_side_edit, ac_args_with_id ("side", side));
}

static void
fill_for_army (AcRoom *room, GMenu *menu, const AcSywArmy *army)
{
  GMenu *doing = ac_menu_add_section (menu);

  ac_menu_add (doing, _ ("Orders…"), "room.orders", g_variant_new_int64 (army->unit));
  ac_menu_add_command (doing, _ ("Rename…"), "room.ask", &ac_unit_rename, ac_args_with_id ("unit", army->unit));
  if (ac_room_is_referee (room))
    {
      ac_menu_add (doing, _ ("Move To…"), "room.place", g_variant_new_int64 (army->unit));
      ac_menu_add_command (doing, _ ("Brigades and Guns…"), "room.decide", &ac_syw_organise,
                           ac_args_with_id ("side", army->entity.side));
    }
  if (army->square)
    fill_for_square (room, ac_menu_add_section (menu), army->square);
}

static bool
entity_menu (AcRoom *room, GMenu *menu, const AcEntity *entity)
{
  const AcSywArmy *army = ac_syw_army (ac_room_world (room), entity->id);

  if (entity->kind == &ac_report_kind && ac_room_is_referee (room))
    {
      JsonObject *args = ac_args_with_id ("side", entity->side);

      json_object_set_int_member (args, "square",
                                  ac_syw_square_at (ac_room_world (room), ac_vec (((const AcReport *) entity)->at)));
      ac_menu_add_command (menu, _ ("Change the Figures…"), "room.ask", &ac_syw_set_sighting, args);
    }
  if (ac_syw_power (ac_room_world (room), entity->id))
    fill_for_power (room, menu, entity->id);
  else if (ac_syw_is_in_field (ac_room_world (room), army))
    fill_for_army (room, menu, army);
  else
    return false;
  return true;
}

static void
main_menu (GMenu *section)
{
  ac_menu_add (section, _ ("Table Maps"), "syw.table-maps", g_variant_new_int32 (0));
  ac_menu_add (section, _ ("Edit the Grid…"), "syw.grid", g_variant_new_int32 (0));
  ac_menu_add (section, _ ("Lay the Grid over a Picture…"), "room.import-map", NULL);
  ac_menu_add (section, _ ("End the War…"), "syw.peace", NULL);
}

const AcSystemUi ac_syw_ui = {
  .system = &ac_syw_system,
  .settings = { &ac_syw_settings, &ac_syw_edit_roll_off },
  .side_details = &ac_syw_edit_power,
  .counts_strength = true,
  .own_counters = true,
  .unscaled = true,
  .write_orders = write_orders,
  .decision_form = ac_syw_step_form_new,
  .decide = decide,
  .hearing = hearing,
  .forces_panel = ac_syw_forces_panel_get_type,
  .install_actions = install_actions,
  .entity_menu = entity_menu,
  .ground_menu = ground_menu,
  .main_menu = main_menu,
};
