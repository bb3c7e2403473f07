#include "app/upfront/ground/ground-ui.h"

#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/core/marks.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/moves.h"
#include "rules/upfront/ground/purchases.h"
#include "rules/upfront/ground/works.h"

static void
on_typed (GtkEditable *entry, char **names)
{
  ac_set_text (names, gtk_editable_get_text (entry));
}

GtkWidget *
ac_uf_hex_entry_new (char **names, const char *example, GCallback changed, gpointer data)
{
  g_autofree char *hint = g_strdup_printf (_ ("Or type hexes, such as %s"), example);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", hint, "activates-default", TRUE, "hexpand", TRUE,
                                   "max-length", AC_MAX_NAME, NULL);

  g_signal_connect (entry, "changed", G_CALLBACK (on_typed), names);
  g_signal_connect_swapped (entry, "changed", changed, data);
  return ac_named (entry, _ ("Hexes"));
}

void
ac_uf_ask_side (AcRoom *room, GtkWidget *parent, AcId side)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (JsonObject) given = ac_args_with_id ("side", side);
  AcUfSideArgs *args = ac_command_args (&ac_uf_side, world, given, NULL);

  if (!args)
    return;

  g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (ac_uf_side.title), ac_side_name (world, side));
  AcDialog *dialog = ac_command_dialog_new (room, parent, title, _ ("Apply"), &ac_uf_side, args);

  gtk_list_box_append (GTK_LIST_BOX (ac_append (ac_dialog_body (dialog), ac_boxed_list ())),
                       ac_name_row_new (_ ("Nation"), ac_nation_names (world), NULL, &args->nation));
  ac_append (ac_dialog_body (dialog),
             ac_form_new (&ac_uf_side.args, args, (AcFormOptions){ AC_FIELDS ("edge", "san") }));
  ac_dialog_present (dialog);
}

/* The hexes in use are laid as the map's grid first, so that the fitting starts from ASL's size and numbers. */
static void
fit_hexes (AcRoom *room, GtkWidget *parent)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (ac_room_world (room));
  ac_autoboxed AcGridArgs *grid = ac_boxed_new (&ac_grid_set.args);

  grid->shape = board->lattice.shape;
  grid->origin = ac_vec_round (board->lattice.origin);
  grid->size = ac_lattice_fit (&board->lattice).size;
  grid->numbering = board->lattice.numbering;
  grid->snap_counters = true;
  if (!ac_map_grid (board->world, ac_campaign (board->world)->entity.map))
    ac_room_run (room, &ac_grid_set, grid, NULL);
  gtk_widget_activate_action (parent, "room.fit-grid", NULL);
}

bool
ac_uf_ground_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_uf_move)
    ac_uf_begin_move (room, ac_json_id (args, "unit"));
  else if (command == &ac_uf_fortify)
    ac_uf_begin_works (room, ac_json_id (args, "side"));
  else if (command == &ac_uf_mark)
    ac_uf_begin_marking (room, "");
  else if (command == &ac_grid_set)
    fit_hexes (room, parent);
  else if (command == &ac_uf_give_fpp)
    ac_ask_command (room, parent, command, args);
  else if (command == &ac_uf_result)
    ac_uf_ask_result (room, parent);
  else if (command == &ac_uf_finish_works || command == &ac_uf_attach)
    ac_room_try (room, command, args);
  else
    return false;
  return true;
}

const char *
ac_uf_ground_hearing (const AcCommand *command)
{
  return command == &ac_uf_move ? _ ("Plot the Move") : command == &ac_uf_fortify ? _ ("Site the Works") : NULL;
}

static void
add_orders (AcRoom *room, GMenu *menu, const AcUfGroup *group)
{
  const AcWorld *world = ac_room_world (room);
  GMenu *section = ac_menu_add_section (menu);

  if (ac_uf_group_moves_now (world, group) > 0)
    ac_menu_add_command (section, _ ("Plot the Move…"), "room.decide", &ac_uf_move,
                         ac_args_with_id ("unit", group->unit));
  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (ac_uf_may_attach (world, group->unit, other->entity.id, NULL))
      {
        g_autofree char *label = g_strdup_printf (_ ("Join %s"), other->name);
        JsonObject *args = ac_args_with_id ("unit", group->unit);

        ac_json_set_id (args, "to", other->entity.id);
        ac_menu_add_command (section, label, "room.decide", &ac_uf_attach, args);
      }
}

/* The referee has these among the common items. */
bool
ac_uf_ground_entity_menu (AcRoom *room, GMenu *menu, const AcEntity *entity)
{
  const AcUfGroup *group = ac_uf_group (ac_room_world (room), entity->id);

  if (group && !ac_room_is_referee (room))
    add_orders (room, menu, group);
  return false;
}

void
ac_uf_ground_unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  const AcUfGroup *group = ac_uf_group (ac_room_world (room), unit);

  if (!group)
    return;
  add_orders (room, menu, group);
  ac_menu_add_command (ac_menu_add_section (menu), _ ("ELR and Vehicles…"), "room.ask", &ac_uf_edit_group,
                       ac_args_with_id ("unit", unit));
}

void
ac_uf_ground_ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (ac_room_world (room));
  GMenu *section = ac_menu_add_section (menu);

  ac_menu_add_command (section, _ ("Mark the Terrain…"), "room.decide", &ac_uf_mark, json_object_new ());
  AC_EACH_ENTITY (AcUfWorks, works, ac_room_world (room), &ac_uf_works_kind)
    if (ac_uf_hex_equal (ac_uf_hex (board, works->at), ac_uf_hex (board, at)))
      {
        g_autofree char *label = g_strdup_printf (_ ("Remove “%s”"), works->work);

        ac_menu_add_command (section, label, "room.run", &ac_uf_raze, ac_args_with_id ("works", works->entity.id));
      }
}

void
ac_uf_ground_campaign_items (AcRoom *room, GMenu *section)
{
  g_autoptr (GMenu) ground = g_menu_new ();

  if (!ac_room_is_referee (room))
    return;
  ac_menu_add_command (ground, _ ("Mark the Terrain…"), "room.decide", &ac_uf_mark, json_object_new ());
  ac_menu_add_command (ground, _ ("Give Fortification Points…"), "room.ask", &ac_uf_give_fpp, json_object_new ());
  ac_menu_add (ground, _ ("Purchase List in CPP…"), "room.house-rules",
               g_variant_new_string (ac_uf_purchase_table.name));
  ac_menu_add (ground, _ ("Purchase List in FPP…"), "room.house-rules", g_variant_new_string (ac_uf_work_table.name));
  ac_units_campaign_items (ground);
  g_menu_append_submenu (section, _ ("Ground and Forces"), G_MENU_MODEL (ground));
}
