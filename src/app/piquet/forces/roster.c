/* A group's roster, and a side's pool. */
#include "rules/piquet/forces/roster.h"

#include "app/forms/widgets.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/display.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/forces/replacements.h"

#define WIDTH 720

static void
add_item (GMenu *menu, const char *label, const char *action, const AcCommand *command, const AcPqRegiment *regiment)
{
  JsonObject *args = ac_args_with_id ("regiment", regiment->entity.id);

  if (command == &ac_pq_release)
    ac_json_set_id (args, "side", regiment->entity.side);
  ac_menu_add_command (menu, label, action, command, args);
}

static GtkWidget *
make_menu (const AcWorld *world, const AcPqRegiment *regiment)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = g_strdup_printf (_ ("Change %s"), regiment->name);
  g_autofree char *sheet = ac_pq_history_sheet_name (regiment->entity.id);
  GMenu *changing = ac_menu_add_section (menu);
  GMenu *history = ac_menu_add_section (menu);

  add_item (changing, _ ("Edit…"), "board.ask", &ac_pq_regiment_edit, regiment);
  add_item (changing, _ ("Step Its Dice…"), "board.decide", &ac_pq_regiment_steps, regiment);
  if (regiment->stands > 0)
    add_item (changing, _ ("Take Losses…"), "board.ask", &ac_pq_regiment_lose, regiment);
  if (ac_pq_can_replace (world, regiment) > 0)
    add_item (changing, _ ("Send Replacements…"), "board.ask", &ac_pq_replace, regiment);
  if (regiment->prisoners > 0)
    add_item (changing, _ ("Release Its Prisoners…"), "board.ask", &ac_pq_release, regiment);
  ac_menu_add (history, _ ("Print Its History…"), "board.print", g_variant_new_string (sheet));
  add_item (history, _ ("Write in Its History…"), "board.ask", &ac_pq_regiment_note, regiment);
  add_item (ac_menu_add_section (menu), _ ("Remove"), "board.run", &ac_pq_regiment_remove, regiment);

  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text", name, NULL);
  ac_named (gtk_widget_get_first_child (button), name);
  return ac_named (button, name);
}

static void
add_pool_line (const AcWorld *world, GtkWidget *body, AcId side)
{
  g_autofree char *pool = ac_pq_pool_message (world, side);
  g_autofree char *line = pool ? ac_message (N_ ("The replacement pool holds %s."), pool)
                               : g_strdup (ac_term (N_ ("The replacement pool is empty.")));

  ac_append (body, ac_message_label (line, "dim-label"));
}

static void
add_buttons (GtkWidget *body, const AcUnit *group)
{
  AcId id = group->entity.id;
  GtkWidget *buttons = ac_append (body, ac_row (8, NULL));

  ac_append (buttons,
             ac_pq_command_button (_ ("Add a Unit…"), "board.ask", &ac_pq_regiment_add, ac_args_with_id ("group", id)));
  if (group->full_strength == 0)
    {
      ac_append (buttons, ac_styled (ac_pq_command_button (_ ("Add Typical Units…"), "board.ask", &ac_pq_group_fill,
                                                           ac_args_with_id ("group", id)),
                                     "suggested-action"));
      return;
    }
  ac_append (buttons, ac_pq_command_button (_ ("Split, Move or Merge…"), "board.decide", &ac_pq_split,
                                            ac_args_with_id ("unit", id)));
  ac_append (buttons,
             ac_pq_command_button (_ ("Roll Ratings"), "board.run", &ac_pq_rate_group, ac_args_with_id ("unit", id)));

  GtkWidget *print = ac_append (buttons, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Print the Roster…"), "hexpand",
                                                       TRUE, "halign", GTK_ALIGN_END, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (print), "s", "roster");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (print), "board.print");
}

static bool
fill_roster (AcRoom *room, GtkWidget *body, AcId id)
{
  const AcWorld *world = ac_room_world (room);
  const AcUnit *group = ac_unit (world, id);

  if (!group)
    return false;

  AcPqMuster muster = ac_pq_muster (world, id);
  g_autofree char *summary = ac_pq_muster_message (&muster);
  ac_append (body, group->full_strength > 0
                       ? ac_message_label (summary, "heading")
                       : ac_label (_ ("This group has no units. Add them one by one, or start from a typical brigade."),
                                   NULL));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->group == id)
      {
        GtkWidget *controls = NULL;

        gtk_list_box_append (GTK_LIST_BOX (list), ac_pq_regiment_row (regiment, &controls));
        if (ac_room_is_referee (room))
          ac_append (controls, make_menu (world, regiment));
      }
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
  if (ac_room_is_referee (room))
    add_buttons (body, group);
  add_pool_line (world, body, group->entity.side);
  return true;
}

void
ac_pq_show_roster (AcRoom *room, GtkWidget *parent, AcId group)
{
  g_autofree char *title = g_strdup_printf (_ ("Roster: %s"), ac_unit (ac_room_world (room), group)->name);

  ac_pq_show_board (room, parent, title, WIDTH, fill_roster, group);
}

static bool
fill_pool (AcRoom *room, GtkWidget *body, AcId side)
{
  const AcWorld *world = ac_room_world (room);

  add_pool_line (world, body, side);

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side && ac_pq_can_replace (world, regiment) > 0)
      {
        g_autofree char *name = g_strdup_printf (_ ("Send replacements to %s"), regiment->name);
        GtkWidget *controls = NULL;

        gtk_list_box_append (GTK_LIST_BOX (list), ac_pq_regiment_row (regiment, &controls));
        ac_named (ac_append (controls, ac_pq_command_button (_ ("Send…"), "board.ask", &ac_pq_replace,
                                                             ac_args_with_id ("regiment", regiment->entity.id))),
                  name);
      }
  return gtk_widget_get_first_child (list) != NULL;
}

void
ac_pq_show_pool (AcRoom *room, GtkWidget *parent, AcId side)
{
  g_autofree char *title = g_strdup_printf (_ ("Replacements: %s"), ac_side_name (ac_room_world (room), side));

  ac_pq_show_board (room, parent, title, WIDTH, fill_pool, side);
}
