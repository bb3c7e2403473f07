#include "app/room/menus.h"

#include "app/forms/widgets.h"
#include "app/marks/mark-menus.h"
#include "app/room/ask.h"
#include "app/room/counter-actions.h"
#include "app/room/system-ui.h"
#include "model/overlay.h"
#include "rules/core/core.h"
#include "rules/core/reports.h"

void
ac_menu_add_command (GMenu *menu, const char *label, const char *action, const AcCommand *command, JsonObject *args)
{
  g_autofree char *text = ac_json_text (args);

  ac_menu_add (menu, label, action, g_variant_new ("(ss)", command->name, text));
  json_object_unref (args);
}

GMenu *
ac_menu_add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
add_growth (GMenu *menu, AcRoom *room, AcId under)
{
  const AcUnitWords *words = ac_room_ui (room)->unit_words;

  ac_menu_add (menu, words ? _ (words->add) : _ ("Add Element…"), "room.add-element", g_variant_new_int64 (under));
  ac_menu_add (menu, _ ("Add Formation…"), "room.add-formation", g_variant_new_int64 (under));
}

static void
fill_for_side (GMenu *menu, AcRoom *room, AcId side)
{
  const AcCommand *details = ac_room_ui (room)->side_details;

  if (!ac_room_is_referee (room))
    return;
  add_growth (ac_menu_add_section (menu), room, side);

  GMenu *editing = ac_menu_add_section (menu);
  ac_menu_add_command (editing, _ ("Name and Colour…"), "room.ask", &ac_side_edit, ac_args_with_id ("side", side));
  if (details)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (details->title));
      ac_menu_add_command (editing, label, "room.ask", details, ac_args_with_id ("side", side));
    }
  ac_menu_add_command (ac_menu_add_section (menu), _ ("Remove Side"), "room.run", &ac_side_remove,
                       ac_args_with_id ("side", side));
}

static void
fill_for_unit (GMenu *menu, AcRoom *room, const AcUnit *unit)
{
  const AcSystemUi *ui = ac_room_ui (room);
  AcId id = unit->entity.id;
  bool placed = ac_unit_is_on_map (ac_room_world (room), unit);
  GMenu *doing = ac_menu_add_section (menu);

  if (placed && ui->write_orders)
    ac_menu_add (doing, _ ("Orders…"), "room.orders", g_variant_new_int64 (id));
  if (!ac_room_is_referee (room))
    return;
  if (unit->formation)
    add_growth (doing, room, id);
  if (!unit->formation || ac_formation_has_unplaced (room, id))
    ac_menu_add (doing, placed ? _ ("Move To…") : _ ("Place on the Map"), "room.place", g_variant_new_int64 (id));
  if (placed)
    ac_menu_add_command (doing, _ ("Report to Another Side…"), "room.ask", &ac_report_add,
                         ac_args_with_id ("unit", id));

  GMenu *editing = ac_menu_add_section (menu);
  ac_menu_add_command (
      editing, unit->formation || ui->edit_unit_details ? _ ("Name and Symbol…") : _ ("Name, Symbol and Strength…"),
      "room.ask", &ac_unit_edit, ac_args_with_id ("unit", id));
  ac_menu_add_counter_picture (editing, room, id);
  if (!unit->formation && ui->edit_unit_details)
    ac_menu_add (editing, _ (ui->unit_details_label), "room.unit-details", g_variant_new_int64 (id));
  if (ui->unit_items)
    ui->unit_items (room, menu, id);

  GMenu *removing = ac_menu_add_section (menu);
  if (placed)
    ac_menu_add_command (removing, _ ("Take Off the Map"), "room.run", &ac_unit_lift, ac_args_with_id ("unit", id));
  ac_menu_add_command (removing, _ ("Remove"), "room.run", &ac_unit_remove, ac_args_with_id ("unit", id));
}

static void
remove_unoffered (GMenu *menu, AcRoom *room)
{
  for (int i = g_menu_model_get_n_items (G_MENU_MODEL (menu)) - 1; i >= 0; i--)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (G_MENU_MODEL (menu), i, G_MENU_LINK_SECTION);
      g_autofree char *name = NULL;

      if (section)
        remove_unoffered (G_MENU (section), room);
      else if (g_menu_model_get_item_attribute (G_MENU_MODEL (menu), i, G_MENU_ATTRIBUTE_TARGET, "(ss)", &name, NULL)
               && !ac_room_offers (room, ac_system_command (ac_room_system (room), name)))
        g_menu_remove (menu, i);
    }
}

static GMenu *
whole_entity_menu (AcRoom *room, AcId id)
{
  const AcEntity *entity = ac_world_get (ac_room_world (room), NULL, id);
  const AcKind *kind = entity ? entity->kind : NULL;
  GMenu *menu = g_menu_new ();

  if (entity && ac_room_ui (room)->entity_menu && ac_room_ui (room)->entity_menu (room, menu, entity))
    return menu;
  if (kind == &ac_report_kind && ac_room_is_referee (room))
    ac_menu_add_command (menu, _ ("Edit Sighting…"), "room.ask", &ac_report_edit, ac_args_with_id ("report", id));
  if (kind == &ac_side_kind)
    fill_for_side (menu, room, id);
  else if (kind == &ac_unit_kind)
    fill_for_unit (menu, room, (const AcUnit *) entity);
  else if (kind == &ac_report_kind)
    ac_menu_add_command (menu, _ ("Remove Sighting"), "room.run", &ac_report_remove, ac_args_with_id ("report", id));
  else if (kind == &ac_overlay_kind)
    ac_fill_overlay_menu (menu, room, (const AcOverlay *) entity);
  else if (kind == &ac_mark_kind)
    ac_fill_mark_menu (menu, room, (const AcMark *) entity);
  return menu;
}

GMenu *
ac_entity_menu (AcRoom *room, AcId id)
{
  GMenu *menu = whole_entity_menu (room, id);

  remove_unoffered (menu, room);
  return menu;
}

void
ac_menu_add_planting (GMenu *menu, AcRoom *room, const AcCommand *command, JsonObject *where)
{
  g_autofree char *text = ac_json_text (where);
  GMenu *section = ac_menu_add_section (menu);

  AC_EACH_ENTITY (AcSide, side, ac_room_world (room), &ac_side_kind)
    {
      g_autofree char *label = g_strdup_printf (_ ("False Report to %s…"), side->name);
      JsonObject *args = ac_json_parse_object (text, NULL);

      ac_json_set_id (args, "side", side->entity.id);
      ac_menu_add_command (section, label, "room.ask", command, args);
    }
}

GMenu *
ac_ground_menu (AcRoom *room, AcPoint at)
{
  const AcPlace *place = ac_place_near (ac_room_world (room), at);
  GMenu *menu = g_menu_new ();

  if (ac_room_ui (room)->ground_menu)
    ac_room_ui (room)->ground_menu (room, menu, at);
  if (ac_room_ui (room)->ground_menu || !ac_room_is_referee (room))
    return menu;

  g_autoptr (JsonObject) args = json_object_new ();
  ac_json_set_point (args, "at", at);
  ac_menu_add_command (menu, _ ("Name This Place…"), "room.ask", &ac_place_add, json_object_ref (args));
  if (place)
    {
      g_autofree char *label = g_strdup_printf (_ ("Remove the Name “%s”"), place->name);
      ac_menu_add_command (menu, label, "room.run", &ac_place_remove, ac_args_with_id ("place", place->entity.id));
    }
  ac_menu_add_planting (menu, room, &ac_report_plant, args);
  if (ac_room_ui (room)->ground_items)
    ac_room_ui (room)->ground_items (room, menu, at);
  return menu;
}
