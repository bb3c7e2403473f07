#include "timing.h"

#include <gdk/x11/gdkx.h>
#include <stdlib.h>

#define WARM_UP_FRAMES 10
#define PATIENCE_SECONDS 120
#define EXIT_NOT_MEASURED 2

typedef struct
{
  Workload *workload;
  guint frames_done;
  gint64 frame_start;
  GBytes *last_row;
} Round;

void
give_up (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("Nothing was measured: %s\n", reason);
  exit (EXIT_NOT_MEASURED);
}

Workload
workload_make (const char *name, GtkWidget *widget, void (*step) (GtkWidget *widget))
{
  Workload workload = { name, widget, step, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  workload.milliseconds = g_array_new (FALSE, FALSE, sizeof (double));
  gtk_widget_hide (GTK_WIDGET (gtk_widget_get_root (widget)));
  return workload;
}

static void
on_patience_lost (gpointer data)
{
  give_up ("a window stopped drawing frames.");
}

void
show_window_of (GtkWidget *widget)
{
  guint patience = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_patience_lost, NULL);

  gtk_widget_show (GTK_WIDGET (gtk_widget_get_root (widget)));
  while (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (patience);
}

/* Asking the server also waits for it, so that none of this frame's work spills into the next. */
static GBytes *
read_middle_row (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  double x, y, inset_x, inset_y;

  gtk_native_get_surface_transform (native, &inset_x, &inset_y);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), inset_x,
                                    inset_y + gtk_widget_get_height (widget) / 2.0, &x, &y);

  XImage *image = XGetImage (GDK_SURFACE_XDISPLAY (surface), GDK_SURFACE_XID (surface), (int) x, (int) y,
                             gtk_widget_get_width (widget), 1, AllPlanes, ZPixmap);
  if (!image)
    give_up ("the screen cannot be read.");

  GBytes *row = g_bytes_new (image->data, image->bytes_per_line);
  XDestroyImage (image);
  return row;
}

static void
on_before_paint (GdkFrameClock *clock, Round *round)
{
  round->frame_start = g_get_monotonic_time ();
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const Workload *workload = data;

  workload->step (widget);
  return G_SOURCE_CONTINUE;
}

static void
on_after_paint (GdkFrameClock *clock, Round *round)
{
  double milliseconds = (double) (g_get_monotonic_time () - round->frame_start) / 1000;
  g_autoptr (GBytes) row_before = round->last_row;

  round->last_row = read_middle_row (round->workload->widget);
  if (++round->frames_done <= WARM_UP_FRAMES)
    return;
  if (g_bytes_equal (row_before, round->last_row))
    give_up ("a frame of “%s” left the screen as it was.", round->workload->name);
  g_array_append_val (round->workload->milliseconds, milliseconds);
}

void
workload_run (Workload *workload, guint frames)
{
  GtkWidget *widget = workload->widget;
  Round round = { .workload = workload };

  show_window_of (widget);

  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  guint patience = g_timeout_add_once (PATIENCE_SECONDS * 1000, on_patience_lost, NULL);
  guint tick = gtk_widget_add_tick_callback (widget, on_tick, workload, NULL);

  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), &round);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_after_paint), &round);
  while (round.frames_done < WARM_UP_FRAMES + frames)
    g_main_context_iteration (NULL, TRUE);

  g_signal_handlers_disconnect_by_data (clock, &round);
  gtk_widget_remove_tick_callback (widget, tick);
  g_source_remove (patience);
  g_bytes_unref (round.last_row);
  gtk_widget_hide (GTK_WIDGET (gtk_widget_get_root (widget)));
}

static int
compare_doubles (gconstpointer first, gconstpointer second)
{
  double difference = *(const double *) first - *(const double *) second;

  return (difference > 0) - (difference < 0);
}

double
workload_percentile (Workload *workload, guint percent)
{
  GArray *times = workload->milliseconds;

  g_array_sort (times, compare_doubles);
  return g_array_index (times, double, (times->len - 1) * percent / 100);
}
