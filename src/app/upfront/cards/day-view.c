/* The day chart on the screen. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/upfront/cards/cards-ui.h"
#include "render/drawing-painter.h"
#include "rules/upfront/cards/chart.h"

#define HOURS_A_ROW 8
#define DIALOG_WIDTH 760

typedef struct
{
  AcRoom *room;
  int later, hours;
} Strip;

static void
free_strip (gpointer data)
{
  g_object_unref (((Strip *) data)->room);
  g_free (data);
}

static void
draw_strip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Strip *self = data;
  g_autoptr (AcDrawing) drawing = ac_uf_draw_strip (ac_room_view (self->room), width, self->later, self->hours);

  ac_paint_drawing (cr, drawing, (AcRect){ 0, 0, width, AC_UF_STRIP_HEIGHT });
}

GtkWidget *
ac_uf_strip_new (AcRoom *room, int later, int hours)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", AC_UF_STRIP_HEIGHT, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_strip,
                                  g_memdup2 (&(Strip){ g_object_ref (room), later, hours }, sizeof (Strip)),
                                  free_strip);
  return area;
}

static void
print_chart (GtkWidget *dialog)
{
  GtkWidget *parent = g_object_get_data (G_OBJECT (dialog), "parent");

  gtk_window_destroy (GTK_WINDOW (dialog));
  gtk_widget_activate_action (parent, "room.print", "s", "day-chart");
}

void
ac_uf_show_day (AcRoom *room, GtkWidget *parent)
{
  AcDialog *dialog = ac_dialog_new (parent, _ ("Day Chart"), NULL, NULL, NULL, NULL);
  GtkWidget *body = ac_dialog_body (dialog);
  g_auto (GStrv) lines = ac_uf_pending_lines (ac_room_view (room));

  for (int later = 0; later < 24; later += HOURS_A_ROW)
    ac_append (body, ac_uf_strip_new (room, later, HOURS_A_ROW));
  ac_append (
      body,
      ac_label (_ ("A burst is an attack, an arrow an arrival, and a battlement fortifications. Night is shaded."),
                "caption dim-label"));
  ac_append (body, ac_label (lines[0] ? _ ("Under way") : _ ("Nothing is under way."), "heading"));
  for (char **line = lines; *line; line++)
    ac_append (body, ac_label (*line, NULL));
  if (!ac_room_is_handed_over (room))
    gtk_widget_set_halign (ac_append (body, ac_button (_ ("Print the Chart…"), NULL, G_CALLBACK (print_chart), dialog)),
                           GTK_ALIGN_END);
  g_object_set_data (G_OBJECT (dialog), "parent", parent);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
