#include "app/asl/units/commander-form.h"

#define TILE 54

GtkWidget *
ac_commander_head (GtkWidget *column, AdwBin **tile, GCallback roll, gpointer data)
{
  GtkWidget *head = ac_append (column, ac_row (10, NULL));
  GtkWidget *button = ac_button (_ ("Roll Commander"), NULL, roll, data);

  *tile = ADW_BIN (ac_append (head, adw_bin_new ()));
  gtk_widget_set_hexpand (ac_append (head, ac_short_label (_ ("Commander"), "heading")), TRUE);
  gtk_widget_set_valign (ac_append (head, button), GTK_ALIGN_CENTER);
  return head;
}

void
ac_commander_show_tile (AdwBin *tile, AcRoom *room, const char *nation, AcPiece *piece)
{
  g_autofree char *name = g_strdup_printf (_ ("His counter is %s"), piece->name);

  adw_bin_set_child (tile, ac_piece_tile (ac_room_world (room), nation, piece, TILE));
  gtk_widget_set_tooltip_text (ac_named (GTK_WIDGET (tile), name), name);
  ac_boxed_free (piece);
}

GtkWidget *
ac_form_of_the_rest (const AcRecord *record, void *args, const char *const *shown)
{
  g_autoptr (JsonObject) settled = json_object_new ();

  for (; *shown; shown++)
    json_object_set_null_member (settled, *shown);
  return ac_form_new (record, args, (AcFormOptions){ .settled = settled });
}

GtkWidget *
ac_two_columns (GtkWidget **left, GtkWidget **right)
{
  GtkWidget *columns = ac_row (18, NULL);

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  *left = ac_append (columns, ac_column (10, NULL));
  *right = ac_append (columns, ac_column (10, NULL));
  return columns;
}
