#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/menus.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/forces/replacements.h"
#include "rules/piquet/forces/roster.h"
#include "umpire/authority.h"

typedef struct
{
  AcRoom *room;
  void *args;
} Stepping;

static bool
give_steps (gpointer data, GError **error)
{
  Stepping *self = data;

  return ac_room_run (self->room, &ac_pq_regiment_steps, self->args, error);
}

static void
free_stepping (gpointer data)
{
  Stepping *self = data;

  g_object_unref (self->room);
  ac_boxed_free (self->args);
  g_free (self);
}

static void
ask_steps (AcRoom *room, GtkWidget *parent, JsonObject *given)
{
  Stepping *self = g_new (Stepping, 1);

  *self = (Stepping){ g_object_ref (room), ac_command_args (&ac_pq_regiment_steps, ac_room_world (room), given, NULL) };

  AcDialog *dialog =
      ac_dialog_new (parent, _ (ac_pq_regiment_steps.title), _ ("Apply"), give_steps, self, free_stepping);
  ac_append (ac_dialog_body (dialog),
             ac_form_new (&ac_pq_regiment_steps.args, self->args, (AcFormOptions){ .in_full = true }));
  ac_dialog_present (dialog);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  bool regroups = command == &ac_pq_split || command == &ac_pq_merge;
  AcId id = ac_json_id (args, regroups ? "unit" : "regiment");

  if (!id || !ac_world_get (ac_room_world (room), NULL, id))
    return false;
  if (regroups)
    ac_pq_ask_regrouping (room, parent, id, command == &ac_pq_merge);
  else if (command == &ac_pq_replace)
    ac_pq_show_pool (room, parent, ac_pq_regiment (ac_room_world (room), id)->entity.side);
  else if (command == &ac_pq_regiment_steps)
    ask_steps (room, parent, args);
  else
    return false;
  return true;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  JsonObject *args = json_object_new ();

  ac_json_set_point (args, "at", at);
  ac_menu_add_command (menu, _ ("Add a Command Group Here…"), "room.ask", &ac_pq_group_add, args);
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  ac_menu_add_command (menu, _ ("Add a Command Group…"), "room.ask", &ac_pq_group_add, json_object_new ());
  ac_menu_add_command (menu, _ ("Release Prisoners…"), "room.ask", &ac_pq_release, json_object_new ());
  ac_menu_add_command (menu, _ ("Winter Quarters…"), "room.ask", &ac_pq_winter_quarters, json_object_new ());
  ac_menu_add_command (menu, _ ("Unit Ratings…"), "room.ask", &ac_pq_set_ratings, json_object_new ());
  g_menu_append_submenu (section, _ ("Forces"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_forces_screens = { .decide = decide,
                                           .ground_items = ground_items,
                                           .campaign_items = campaign_items };
