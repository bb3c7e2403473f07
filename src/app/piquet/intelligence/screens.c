#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/intelligence/bureau.h"
#include "rules/piquet/roads/network.h"
#include "umpire/authority.h"

typedef struct
{
  AcRoom *room;
  AcPqFabricateArgs args;
  AcId side;
  GtkWidget *place;
} Forgery;

static void
show_place (Forgery *self)
{
  g_autofree char *where = ac_message_render_take (ac_pq_whereabouts (ac_room_world (self->room), self->args.at));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->place), where);
}

static void
picked (gpointer data, AcVec at)
{
  Forgery *self = data;

  self->args.at = ac_pq_reported_place (ac_room_world (self->room), ac_vec_round (at));
  show_place (self);
  ac_room_repaint (self->room);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Forgery *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), self->side);

  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &self->args.at, 1);
}

static bool
send_forgery (gpointer data, GError **error)
{
  Forgery *self = data;
  AcPqFabricateArgs args = self->args;

  return ac_room_run (self->room, &ac_pq_fabricate, &args, error);
}

static void
begin_forgery (AcRoom *room, JsonObject *given)
{
  const AcWorld *world = ac_room_world (room);
  ac_autoboxed AcPqFabricateArgs *args = ac_command_args (&ac_pq_fabricate, world, given, NULL);
  const AcPqCoup *coup = args ? ac_world_get (world, &ac_pq_coup_kind, args->coup) : NULL;

  if (!coup)
    return;

  Forgery *self = g_memdup2 (&(Forgery){ room, *args, coup->entity.side }, sizeof (Forgery));
  GtkWidget *form = ac_column (10, NULL);
  g_autofree char *about = g_strdup_printf (
      _ ("%s has scored a counter-intelligence coup. %s will get this report next turn, worded like any other."),
      ac_side_name (world, coup->entity.side), ac_side_name (world, coup->victim));

  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  ac_append (form, ac_label (_ (ac_pq_fabricate.title), "title-4"));
  ac_append (form, ac_label (about, "dim-label"));
  self->place = ac_action_row (_ ("Said to be at"), NULL);
  gtk_list_box_append (GTK_LIST_BOX (ac_append (form, ac_boxed_list ())), self->place);
  ac_append (form, ac_form_new (&ac_pq_fabricate.args, &self->args, (AcFormOptions){ AC_FIELDS ("stands") }));
  show_place (self);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click the place that the report should name"), _ ("Feed It to Them"),
                                      send_forgery, picked, sketch, .data = self });
}

typedef struct
{
  AcRoom *room;
  GArray *sides; /* AcPqSpiesArgs */
} Spying;

static void
free_spying (gpointer data)
{
  Spying *self = data;

  g_array_unref (self->sides);
  g_object_unref (self->room);
  g_free (self);
}

static bool
set_spies (gpointer data, GError **error)
{
  Spying *self = data;

  AC_EACH (AcPqSpiesArgs, args, self->sides)
    if (args->bonus != ac_pq_spy_bonus (ac_room_world (self->room), args->side)
        && !ac_room_run (self->room, &ac_pq_set_spies, args, error))
      return false;
  return true;
}

static void
ask_spies (AcRoom *room, GtkWidget *parent)
{
  const AcWorld *world = ac_room_world (room);
  Spying *self =
      g_memdup2 (&(Spying){ g_object_ref (room), ac_array_new (sizeof (AcPqSpiesArgs), NULL) }, sizeof (Spying));
  AcDialog *dialog = ac_dialog_new (parent, _ ("Spies"), _ ("Apply"), set_spies, self, free_spying);
  GtkWidget *body = ac_dialog_body (dialog);

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    *(AcPqSpiesArgs *) ac_array_grow (self->sides) = (AcPqSpiesArgs){ side->id, ac_pq_spy_bonus (world, side->id) };
  ac_append (body,
             ac_label (_ ("A side’s bonus comes off its rolls on Anderson’s table, where low is true. With 1 or more "
                          "it is never fed a fabrication. Only you know the bonuses."),
                       "dim-label"));
  AC_EACH_MUTABLE (AcPqSpiesArgs, args, self->sides)
    {
      ac_append (body, ac_label (ac_side_name (world, args->side), "heading"));
      ac_append (body, ac_form_new (&ac_pq_set_spies.args, args, (AcFormOptions){ AC_FIELDS ("bonus") }));
    }
  ac_dialog_present (dialog);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_pq_fabricate)
    begin_forgery (room, args);
  else if (command == &ac_pq_set_spies)
    ask_spies (room, parent);
  return command == &ac_pq_fabricate || command == &ac_pq_set_spies;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  const AcWorld *world = ac_room_world (room);

  if (ac_pq_options (world)->intelligence != AC_PQ_INTELLIGENCE_IMPERFECT)
    return;

  g_autoptr (GMenu) sides = g_menu_new ();
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      g_autofree char *label = g_strdup_printf (_ ("To %s…"), side->name);
      JsonObject *args = ac_args_with_id ("side", side->entity.id);

      ac_json_set_point (args, "at", at);
      ac_menu_add_command (sides, label, "room.ask", &ac_pq_plant_report, args);
    }
  g_menu_append_submenu (menu, _ ("False Agents’ Report"), G_MENU_MODEL (sides));
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  if (ac_pq_can_scout (ac_room_world (room), unit, NULL))
    ac_menu_add_command (menu, _ ("Scout Without a Card"), "room.run", &ac_pq_send_scouts,
                         ac_args_with_id ("unit", unit));
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  if (!ac_room_is_referee (room))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  ac_menu_add_command (menu, _ ("Spies…"), "room.decide", &ac_pq_set_spies, json_object_new ());
  ac_menu_add_command (menu, _ ("Intelligence Rules…"), "room.ask", &ac_pq_set_intelligence_rules, json_object_new ());
  g_menu_append_submenu (section, _ ("Intelligence"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_intelligence_screens = {
  .decide = decide, .ground_items = ground_items, .unit_items = unit_items, .campaign_items = campaign_items
};
