#include "workloads.h"

typedef struct
{
  cairo_surface_t *picture;
  int shift; /* 0 and 1 in turn, so that the screen shows whether a frame was painted. */
} Floor;

static cairo_surface_t *
make_gradient (int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, width, 0);
  cairo_t *cr = cairo_create (image);

  cairo_pattern_add_color_stop_rgb (gradient, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgb (gradient, 1, 1, 1, 1);
  cairo_set_source (cr, gradient);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_pattern_destroy (gradient);
  return image;
}

static void
free_floor (gpointer data)
{
  Floor *self = data;

  cairo_surface_destroy (self->picture);
  g_free (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Floor *self = data;

  self->shift = 1 - self->shift;
  cairo_set_source_surface (cr, self->picture, -self->shift, 0);
  cairo_paint (cr);
}

Workload
floor_workload (const char *name, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *area = gtk_drawing_area_new ();
  Floor *self = g_new (Floor, 1);

  *self = (Floor){ .picture = make_gradient (width + 1, height) };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, free_floor);

  /* A smaller window would flatter the map: repainting all of a window takes a slower path through cairo than
   * repainting part of one. */
  gtk_widget_set_margin_start (area, SCREEN_WIDTH - width);
  gtk_widget_set_margin_top (area, SCREEN_HEIGHT - height);
  gtk_window_set_default_size (window, SCREEN_WIDTH, SCREEN_HEIGHT);
  gtk_window_set_decorated (window, FALSE);
  gtk_window_set_child (window, area);

  show_window_of (area);
  if (gtk_widget_get_width (area) != width || gtk_widget_get_height (area) != height)
    give_up ("the picture of “%s” is not %dx%d.", name, width, height);
  return workload_make (name, area, NULL, gtk_widget_queue_draw);
}
