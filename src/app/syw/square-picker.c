#include "app/syw/square-picker.h"

#include <pango/pangocairo.h>

/* Like the map, the picture is on paper in either style. */
#define PAPER 0xf3ead0U
#define PALE_PAPER 0xfcfaf4U
#define INK 0x4a3b22U
#define WATER 0x8fbbd6U
#define HILL 0xcdb583U
#define GOLD 0x9a6a00U

/* The least heights at which a square has room for its terrain, and for its name. */
#define ROOM_FOR_TERRAIN 38
#define ROOM_FOR_NAME 56

typedef struct
{
  AcEntity *entity;
  const AcSywGrid *grid;
  int *square;
  AcSywWatcher watcher;
  AcRgb tints[AC_SYW_SOUTH + 1];
  GtkWidget *buttons[AC_SYW_MAX_SQUARES + 1];
} Picker;

static int
number_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON)), "square"));
}

static void
set_colour (cairo_t *cr, AcRgb colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, alpha);
}

static void
write_across (GtkWidget *area, cairo_t *cr, const char *text, PangoAlignment alignment, double height_share)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, text);
  int height = 0;

  pango_layout_set_width (layout, (gtk_widget_get_width (area) - 8) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, 4, (int) (2 + (gtk_widget_get_height (area) - height - 4) * height_share));
  pango_cairo_show_layout (cr, layout);
}

static bool
has_river (const AcSywGrid *grid, int number, int east, int south)
{
  return ac_syw_square (grid, ac_syw_neighbour (grid, number, east, south))->river;
}

/* It runs towards each river square beside it, and through a corner only if there is no way round. */
static void
draw_river (const AcSywGrid *grid, int number, cairo_t *cr, double width, double height)
{
  bool joined = false;

  for (int way = 0; way < 9; way++)
    {
      int east = way % 3 - 1;
      int south = way / 3 - 1;
      double dx = east * width / 2;
      double dy = south * height / 2;

      if ((!east && !south) || !has_river (grid, number, east, south)
          || (east && south && (has_river (grid, number, east, 0) || has_river (grid, number, 0, south))))
        continue;
      cairo_move_to (cr, width / 2, height / 2);
      cairo_rel_curve_to (cr, dx / 3 + dy / 6, dy / 3 + dx / 8, 2 * dx / 3 + dy / 6, 2 * dy / 3 + dx / 8, dx, dy);
      joined = true;
    }
  if (!joined)
    {
      cairo_move_to (cr, width * 0.2, height / 2);
      cairo_rel_curve_to (cr, width * 0.2, -height / 5, width * 0.4, height / 5, width * 0.6, 0);
    }
  set_colour (cr, WATER, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, height / 13);
  cairo_stroke (cr);
}

static void
draw_hills (cairo_t *cr, double width, double height)
{
  double size = MIN (width, height) * 0.3;

  cairo_set_line_width (cr, 0.8);
  for (int hill = 0; hill < 2; hill++)
    {
      cairo_move_to (cr, width - 4 - size * (1 + 0.55 * hill), height - 7 + 3 * hill);
      cairo_rel_curve_to (cr, size * 0.35, -size * 0.8, size * 0.65, -size * 0.8, size, 0);
      set_colour (cr, HILL, 1);
      cairo_fill_preserve (cr);
      set_colour (cr, INK, 0.7);
      cairo_stroke (cr);
    }
}

static void
draw_square (GtkDrawingArea *drawing, cairo_t *cr, int width, int height, gpointer data)
{
  const Picker *self = data;
  GtkWidget *area = GTK_WIDGET (drawing);
  int number = number_of (area);
  const AcSywSquare *square = ac_syw_square (self->grid, number);
  g_autofree char *label = g_strdup_printf ("%d", number);
  g_autofree char *terrain = ac_syw_signed_text (square->terrain);

  set_colour (cr, square->land == AC_SYW_BORDER ? PAPER : PALE_PAPER, 1);
  cairo_paint (cr);
  set_colour (cr, self->tints[square->land], 0.14);
  cairo_paint (cr);
  if (square->river)
    draw_river (self->grid, number, cr, width, height);
  if (square->terrain < 0)
    draw_hills (cr, width, height);

  set_colour (cr, INK, 0.45);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_stroke (cr);
  set_colour (cr, INK, 1);
  write_across (area, cr, label, PANGO_ALIGN_LEFT, 0);
  if (height >= ROOM_FOR_NAME && square->name)
    write_across (area, cr, square->name, PANGO_ALIGN_CENTER, 0.5);
  set_colour (cr, INK, 0.75);
  if (height >= ROOM_FOR_TERRAIN && square->terrain)
    write_across (area, cr, terrain, PANGO_ALIGN_LEFT, 1);
  set_colour (cr, GOLD, 1);
  if (square->capital)
    write_across (area, cr, "★", PANGO_ALIGN_RIGHT, 0);
}

/* The whole picture is one stop for the Tab key. */
static void
settle_focus (Picker *self)
{
  bool any = ac_syw_is_square (self->grid, *self->square) && self->buttons[*self->square];

  AC_SYW_EACH_SQUARE (number, self->grid)
    if (self->buttons[number])
      gtk_widget_set_focusable (self->buttons[number], !any || number == *self->square);
}

static void
on_toggled (GtkToggleButton *button, Picker *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  *self->square = number_of (button);
  settle_focus (self);
  gtk_widget_grab_focus (GTK_WIDGET (button));
  self->watcher.changed (self->watcher.data);
}

static gboolean
on_key (Picker *self, guint key)
{
  int next = *self->square + (key == GDK_KEY_Right) - (key == GDK_KEY_Left)
             + ((key == GDK_KEY_Up) - (key == GDK_KEY_Down)) * self->grid->columns;

  if (next == *self->square || !ac_syw_is_square (self->grid, next) || !self->buttons[next])
    return FALSE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[next]), TRUE);
  return TRUE;
}

static GtkWidget *
make_square (Picker *self, int number, const AcSywPickerOptions *options, GtkWidget *group)
{
  g_autofree char *name = options->owner ? g_strdup_printf (_ ("%s in square %d"), options->owner, number)
                                         : g_strdup_printf (_ ("Square %d"), number);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", options->width, "content-height",
                                  options->height, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", area, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "group", group, "active", number == *self->square, NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), ac_row (0, "ring"));
  g_object_set_data (G_OBJECT (button), "square", GINT_TO_POINTER (number));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_square, self, NULL);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
  return ac_named (button, name);
}

static void
free_picker (gpointer data)
{
  ac_entity_unref (((Picker *) data)->entity);
  g_free (data);
}

static AcRgb
tint (AcRoom *room, AcSywLand end, AcColour otherwise)
{
  AcId side = ac_syw_side_at (ac_room_world (room), end);

  return side ? ac_side_rgb (ac_room_view (room), side) : ac_colour_rgb (otherwise);
}

GtkWidget *
ac_syw_square_picker_new (AcRoom *room, const AcSywGrid *grid, int *square, AcSywPickerOptions options,
                          AcSywWatcher watcher)
{
  Picker *self = g_new (Picker, 1);
  GtkWidget *picker = ac_styled (g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                               "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                                 "square-picker");
  GtkEventController *keys = gtk_event_controller_key_new ();
  int first = options.first_row * grid->columns + 1;

  *self = (Picker){ ac_entity_ref (&grid->entity),
                    grid,
                    square,
                    watcher,
                    { PAPER, tint (room, AC_SYW_NORTH, AC_BLUE), tint (room, AC_SYW_SOUTH, AC_RED) } };
  g_object_set_data_full (G_OBJECT (picker), "picker", self, free_picker);
  for (int number = first; number < first + options.rows * grid->columns; number++)
    {
      self->buttons[number] = make_square (self, number, &options, self->buttons[first]);
      gtk_grid_attach (GTK_GRID (picker), self->buttons[number], ac_syw_column (grid, number),
                       ac_syw_depth (grid, AC_SYW_NORTH, number), 1, 1);
    }
  settle_focus (self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (picker, keys);
  return picker;
}

void
ac_syw_square_picker_focus (GtkWidget *picker)
{
  const Picker *self = g_object_get_data (G_OBJECT (picker), "picker");

  gtk_widget_grab_focus (self->buttons[*self->square]);
}

void
ac_syw_square_picker_repaint (GtkWidget *picker)
{
  for (GtkWidget *button = gtk_widget_get_first_child (picker); button; button = gtk_widget_get_next_sibling (button))
    gtk_widget_queue_draw (gtk_overlay_get_child (GTK_OVERLAY (gtk_button_get_child (GTK_BUTTON (button)))));
}
