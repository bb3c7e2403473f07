/* A nation's own figures, and the table of leaders' grades. */
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/room/ask.h"
#include "rules/asl/units/editing.h"
#include "rules/asl/units/leaders.h"

#define NATION_WIDTH 960
#define GRADES_WIDTH 480

static void
on_colour (GtkColorChooser *chooser, int *colour)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  *colour = 0;
  for (int i = 0; i < 3; i++)
    *colour = *colour << 8 | (int) (255 * (const float[]){ rgba.red, rgba.green, rgba.blue }[i] + 0.5F);
}

static GtkWidget *
make_colour (int *colour)
{
  GdkRGBA rgba = { (float) (*colour >> 16) / 255, (float) (*colour >> 8 & 0xff) / 255, (float) (*colour & 0xff) / 255,
                   1 };
  GtkWidget *list = ac_boxed_list ();
  GtkWidget *row = ac_action_row (_ ("Colour of its counters"), NULL);
  GtkWidget *button = ac_named (gtk_color_button_new_with_rgba (&rgba), _ ("Colour"));

  g_object_set (button, "valign", GTK_ALIGN_CENTER, "use-alpha", FALSE, NULL);
  g_signal_connect (button, "color-set", G_CALLBACK (on_colour), colour);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return list;
}

void
ac_ask_nation (AcRoom *room, GtkWidget *parent, const char *nation, bool copy)
{
  const AcCommand *command = copy ? &ac_asl_add_nation : &ac_asl_edit_nation;
  AcNationArgs *args = ac_args_from (room, command, "nation", nation, "name", copy ? "" : nation, NULL);
  g_autofree char *title = copy ? g_strdup_printf (_ ("New Nation, Copied from %s"), nation) : g_strdup (nation);
  AcDialog *dialog = ac_command_dialog_new (room, parent, title, copy ? _ ("Add") : _ ("Apply"), command, args);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (24, NULL));
  GtkWidget *left = ac_append (columns, ac_column (10, NULL));

  gtk_widget_set_hexpand (left, TRUE);
  ac_append (left,
             ac_form_new (&command->args, args, (AcFormOptions){ AC_FIELDS ("name", "leader_number", "unverified") }));
  ac_append (left, make_colour (&args->colour));
  ac_append (left, ac_row_grid_new (room, ac_record_field (&command->args, "elrs"), args, NULL,
                                    _ ("Suggested ELR: check against your rulebook"), _ ("Add Years")));
  ac_append (columns, ac_row_grid_new (room, ac_record_field (&command->args, "allotments"), args, args->nation,
                                       _ ("Support weapons allotted"), _ ("Add a Weapon")));
  gtk_window_set_default_size (GTK_WINDOW (dialog), NATION_WIDTH, -1);
  ac_dialog_present (dialog);
}

void
ac_ask_leader_grades (AcRoom *room, GtkWidget *parent)
{
  const AcCommand *command = &ac_asl_edit_leader_grades;
  AcLeaderGradesArgs *args = ac_args_from (room, command, NULL);
  AcDialog *dialog = ac_command_dialog_new (room, parent, _ (command->title), _ ("Apply"), command, args);

  ac_append (ac_dialog_body (dialog),
             ac_label (_ ("Two dice pick a rung of the nation’s ladder, on which 1 is the worst leader. Every nation "
                          "uses this table. It is a starter: check against your rulebook."),
                       NULL));
  ac_append (ac_dialog_body (dialog), ac_row_grid_new (room, ac_record_field (&command->args, "rows"), args, NULL,
                                                       _ ("Roll of two dice"), _ ("Add a Row")));
  gtk_window_set_default_size (GTK_WINDOW (dialog), GRADES_WIDTH, -1);
  ac_dialog_present (dialog);
}
