#include "app/forms/widgets.h"
#include "app/piquet/piquet-ui.h"
#include "app/piquet/roads/roads-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"

/* The commands that take their points from the map open a tool, in place of being given. */
static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  static const AcCommand *const by_tool[] = { &ac_pq_trace_road, &ac_pq_trace_river, &ac_pq_set_place,
                                              &ac_pq_paint_forage };

  if (command == &ac_pq_lay_hexes)
    {
      ac_ask_deed (room, parent, command, _ (command->title));
      return true;
    }
  for (guint tool = 0; tool < G_N_ELEMENTS (by_tool); tool++)
    if (command == by_tool[tool])
      {
        ac_autoboxed AcPqPlaceArgs *where = ac_boxed_new (&ac_pq_set_place.args);

        if (args)
          ac_record_read (&ac_pq_set_place.args, where, args, NULL, NULL);
        ac_pq_begin_survey (room, tool, where->at);
        return true;
      }
  return false;
}

static JsonObject *
args_at (AcPoint at)
{
  JsonObject *args = json_object_new ();

  ac_json_set_point (args, "at", at);
  return args;
}

static void
add_bridge_item (GMenu *menu, const AcPqNode *node)
{
  bool bridged = node->crossing == AC_PQ_BRIDGE;
  JsonObject *args = args_at (node->at);

  json_object_set_string_member (args, "type", bridged ? "crossing" : "bridge");
  ac_menu_add_command (menu, bridged ? _ ("Break the Bridge") : _ ("Build a Bridge"), "room.run", &ac_pq_set_place,
                       args);
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  const AcWorld *world = ac_room_world (room);
  const AcPqNetwork *network = ac_pq_network (world);
  const AcPqNode *near = ac_pq_node (network, ac_pq_place_node (world, at, true));
  GMenu *section = ac_menu_add_section (menu);

  ac_menu_add_command (section, _ ("Town, Bridge or Base…"), "room.decide", &ac_pq_set_place, args_at (at));
  if (near && near->crossing)
    add_bridge_item (section, near);
  if (ac_pq_has_hexes (network))
    ac_menu_add_command (section, _ ("Paint Forage"), "room.decide", &ac_pq_paint_forage, args_at (at));
  else
    ac_menu_add_command (section, _ ("Trace a Road from Here"), "room.decide", &ac_pq_trace_road, args_at (at));
  ac_menu_add_command (section, _ ("Trace a River from Here"), "room.decide", &ac_pq_trace_river, args_at (at));
  if (network->entity.id)
    ac_menu_add_command (section, _ ("Erase What Is Here"), "room.run", &ac_pq_erase, args_at (at));
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  if (ac_room_desk (room))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  JsonObject *everything = json_object_new ();

  json_object_set_string_member (everything, "what", "all");
  ac_menu_add_command (menu, _ ("Trace, Mark and Paint"), "room.decide", &ac_pq_trace_road, json_object_new ());
  ac_menu_add_command (menu, _ ("Lay Hexes…"), "room.decide", &ac_pq_lay_hexes, json_object_new ());
  ac_menu_add_command (menu, _ ("How Roads Are Drawn…"), "room.ask", &ac_pq_set_drawing, json_object_new ());
  ac_menu_add_command (ac_menu_add_section (menu), _ ("Erase Them All"), "room.run", &ac_pq_erase, everything);
  g_menu_append_submenu (section, _ ("Roads and Rivers"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_roads_screens = { .decide = decide,
                                          .ground_items = ground_items,
                                          .campaign_items = campaign_items };
