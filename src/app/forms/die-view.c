#include "app/forms/card-view.h"
#include "app/forms/widgets.h"

/* Three rolls of 3d6, which is all that a side panel has room for. */
#define DICE_IN_A_ROW 9
#define SIDE 24

static void
draw_pips (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
  /* A bit for each place on a three-by-three face. */
  static const guint faces[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (faces[GPOINTER_TO_INT (value)] & 1U << (3 * row + column))
        {
          cairo_arc (cr, width * (column + 1) / 4.0, height * (row + 1) / 4.0, 2.2, 0, 2 * G_PI);
          cairo_fill (cr);
        }
}

static GtkWidget *
die_view_new (AcDie die)
{
  g_autofree char *size = g_strdup_printf (_ ("d%d"), die.faces);
  g_autofree char *number = g_strdup_printf ("%d", die.value);
  g_autofree char *name = die.value ? g_strdup_printf (_ ("%s showing %d"), size, die.value) : g_strdup (size);
  GtkWidget *face = NULL;

  if (die.faces == 6 && die.value >= 1 && die.value <= 6)
    {
      face = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (face), draw_pips, GINT_TO_POINTER (die.value), NULL);
    }
  else
    face = ac_styled (gtk_label_new (die.value ? number : size), die.value ? "numbered" : "unthrown");
  ac_set_class (face, "many-sided", !die.value && die.faces >= 100);
  g_object_set (face, "width-request", SIDE + 2, "height-request", SIDE + 2, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                name, NULL);
  return ac_named (ac_styled (face, "die"), name);
}

GtkWidget *
ac_dice_view_new (const GArray *dice)
{
  GtkWidget *rows = ac_column (4, NULL);
  GtkWidget *row = NULL;

  gtk_widget_set_valign (rows, GTK_ALIGN_CENTER);
  for (guint i = 0; i < dice->len; i++)
    {
      if (i % DICE_IN_A_ROW == 0)
        row = ac_append (rows, ac_row (4, NULL));
      ac_append (row, die_view_new (g_array_index (dice, AcDie, i)));
    }
  return rows;
}
