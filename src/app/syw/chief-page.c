#include "app/syw/roster-pages.h"

static void
add_line (GtkWidget *list, const char *title, const char *subtitle, GtkWidget *control)
{
  GtkWidget *row = ac_action_row (title, subtitle);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

GtkWidget *
ac_syw_chief_page_new (AcRoom *room, AcSywChiefArgs *args, AcSywWatcher watcher)
{
  bool edits = ac_room_is_referee (room);
  g_autofree char *rating = ac_syw_rating_text (args->rating);
  g_autofree char *guns = g_strdup_printf ("%d", args->guns);
  GtkWidget *page = ac_column (10, NULL);

  ac_append (page, ac_label (args->contingent ? _ ("Allied Contingent") : _ ("Commander-in-Chief"), "title-3"));
  ac_append (page,
             ac_label (args->contingent ? _ ("An ally’s brigades keep together, with their own commander and "
                                             "batteries. He leads any army that they join.")
                                        : _ ("He leads the largest army, and his rating counts in all its tests."),
                       "dim-label"));

  GtkWidget *list = ac_append (page, ac_boxed_list ());
  add_line (list, _ ("Name"), edits ? _ ("Leave it empty to have none") : NULL,
            edits ? ac_syw_text_control (&args->name, _ ("Commander’s name"), watcher) : gtk_label_new (args->name));
  add_line (list, _ ("Rating"), NULL,
            edits ? ac_syw_rating_control (&args->rating, _ ("Commander’s rating"), watcher) : gtk_label_new (rating));
  if (args->contingent)
    add_line (list, _ ("Batteries"), _ ("They go wherever the contingent goes"),
              edits ? ac_syw_number_control (&args->guns, 0, AC_SYW_MAX_GUNS, _ ("Contingent’s batteries"), watcher)
                    : gtk_label_new (guns));
  return page;
}
