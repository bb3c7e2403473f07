/* A side's brigade: its commander, its nation and its support. */
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/commander-form.h"
#include "app/asl/units/units-ui.h"
#include "app/room/ask.h"
#include "rules/asl/units/commander.h"

#define DIALOG_WIDTH 860

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  AcId side;
  AcArmy *args;
  char *saved;
  AdwBin *tile;
} Brigade;

static bool
apply_brigade (gpointer data, GError **error)
{
  Brigade *self = data;
  g_autofree char *text = ac_record_to_text (&ac_asl_army.args, self->args);

  return g_str_equal (text, self->saved) || ac_room_run (self->room, &ac_asl_army, self->args, error);
}

static void
show_brigade_tile (Brigade *self)
{
  ac_commander_show_tile (self->tile, self->room, self->args->nation,
                          ac_army_commander_piece (ac_room_world (self->room), self->args));
}

static void
on_roll_for_side (Brigade *self)
{
  g_autoptr (GError) error = NULL;

  if (ac_forms_check (GTK_WIDGET (self->dialog), &error) && apply_brigade (self, &error))
    ac_run_from_dialog (self->room, GTK_WIDGET (self->dialog), &ac_asl_roll_commander,
                        &(AcRollCommanderArgs){ self->side });
  else
    ac_show_error (GTK_WIDGET (self->dialog), _ (ac_asl_army.title), error);
}

static void
reload_brigade (gpointer data)
{
  Brigade *self = data;
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (JsonObject) given = ac_args_with_id ("side", self->side);
  GtkWidget *left = NULL;
  GtkWidget *right = NULL;

  ac_clear_children (ac_dialog_body (self->dialog));
  g_clear_pointer (&self->args, ac_boxed_free);
  self->args = ac_command_args (&ac_asl_army, world, given, NULL);
  ac_take_text (&self->saved, ac_record_to_text (&ac_asl_army.args, self->args));
  ac_append (ac_dialog_body (self->dialog), ac_two_columns (&left, &right));

  GtkWidget *nation = ac_name_row_new (_ ("Nation"), ac_nation_names (world), NULL, &self->args->nation);
  gtk_list_box_append (GTK_LIST_BOX (ac_append (right, ac_boxed_list ())), nation);
  ac_append (right, ac_form_of_the_rest (&ac_asl_army.args, self->args, AC_FIELDS (AC_COMMANDER_FIELDS, "nation")));
  ac_commander_head (left, &self->tile, G_CALLBACK (on_roll_for_side), self);
  g_signal_connect_swapped (
      ac_append (left, ac_form_new (&ac_asl_army.args, self->args, (AcFormOptions){ AC_FIELDS (AC_COMMANDER_FIELDS) })),
      "changed", G_CALLBACK (show_brigade_tile), self);
  g_signal_connect_swapped (nation, "notify::selected", G_CALLBACK (show_brigade_tile), self);
  show_brigade_tile (self);
}

static void
free_brigade (gpointer data)
{
  Brigade *self = data;

  ac_boxed_free (self->args);
  g_free (self->saved);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_ask_brigade (AcRoom *room, GtkWidget *parent, AcId side)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s: %s"), _ (ac_asl_army.title), ac_side_name (ac_room_world (room), side));
  Brigade *self = g_new (Brigade, 1);

  *self = (Brigade){ g_object_ref (room), ac_dialog_new (parent, title, _ ("Apply"), apply_brigade, self, free_brigade),
                     side };
  ac_styled (ac_dialog_body (self->dialog), "compact");
  reload_brigade (self);
  ac_dialog_follow (self->dialog, room, reload_brigade, self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
}
