/* Pieces that several of the system's screens use. */
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/syw/setup-parts.h"
#include "app/syw/syw-ui.h"
#include "engine/odds.h"

GtkWidget *
ac_syw_army_heading_new (AcRoom *room, const AcSywArmy *army, const char *title)
{
  const AcWorld *world = ac_room_world (room);
  AcSywCommander general = ac_syw_general (world, army->unit);
  g_autofree char *commander = ac_syw_commander_text (general);
  g_autofree char *where = ac_message_render_take (ac_syw_square_message (ac_syw_grid (world), army->square));
  g_autofree char *line = g_strdup_printf ("%s · %s", commander, where);
  GtkWidget *box = ac_column (2, NULL);

  ac_append (box, ac_label (title, "title-4"));
  ac_append (box, ac_label (line, "caption dim-label"));
  return box;
}

static void
on_checked (GtkCheckButton *check, GArray *chosen)
{
  AcId id = ac_widget_id (check);

  for (guint i = chosen->len; i > 0; i--)
    if (g_array_index (chosen, AcId, i - 1) == id)
      g_array_remove_index (chosen, i - 1);
  if (gtk_check_button_get_active (check))
    g_array_append_val (chosen, id);
}

GtkWidget *
ac_syw_brigade_checks_new (AcRoom *room, AcId unit, GArray *chosen)
{
  GtkWidget *list = ac_boxed_list ();

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (ac_room_world (room), unit))
    {
      g_autofree char *nature = ac_syw_nature_message (brigade->regiments);
      int adjustment = -brigade->casualties - brigade->tired;
      g_autofree char *state = ac_message_render_take (
          adjustment ? ac_message (N_ ("%s · quality %d"), nature, adjustment) : g_strdup (nature));
      GtkWidget *row = ac_action_row (brigade->name, state);
      GtkWidget *check = ac_named (gtk_check_button_new (), brigade->name);

      ac_widget_set_id (check, brigade->entity.id);
      AC_EACH (AcId, id, chosen)
        if (*id == brigade->entity.id)
          gtk_check_button_set_active (GTK_CHECK_BUTTON (check), TRUE);
      g_signal_connect (check, "toggled", G_CALLBACK (on_checked), chosen);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
      adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  return list;
}

double
ac_syw_chance (const GArray *odds, const char *field, int least)
{
  double total = 0;

  AC_EACH (AcChance, chance, odds)
    {
      g_autoptr (JsonObject) result = ac_json_parse_object (chance->text, NULL);
      total += json_object_get_int_member (result, field) >= least ? chance->probability : 0;
    }
  return total;
}
