#include "timing.h"

#include <gdk/x11/gdkx.h>
#include <stdlib.h>

#define WARM_UP_FRAMES 10
#define STILL_MILLISECONDS 250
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
workload_make (const char *name, GtkWidget *widget, void (*prepare) (GtkWidget *widget),
               void (*step) (GtkWidget *widget))
{
  return (Workload){ name, widget, prepare, step, g_array_new (FALSE, FALSE, sizeof (double)) };
}

void
workload_add (Workload *workload, double milliseconds)
{
  g_array_append_val (workload->milliseconds, milliseconds);
}

double
milliseconds_since (gint64 monotonic_time)
{
  return (double) (g_get_monotonic_time () - monotonic_time) / 1000;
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
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window; window = window->next)
    gtk_widget_set_visible (window->data, window->data == gtk_widget_get_root (widget));
  while (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (patience);
}

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 painted = 0;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);

  gtk_widget_queue_draw (widget);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

double
wait_until_still (GtkWidget *widget)
{
  return wait_until_still_for (widget, STILL_MILLISECONDS);
}

double
wait_until_still_for (GtkWidget *widget, int milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 start = g_get_monotonic_time ();
  gint64 painted = start;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);
  guint waker = g_timeout_add (STILL_MILLISECONDS / 5, wake, NULL);

  while (milliseconds_since (painted) < milliseconds || g_main_context_pending (NULL))
    {
      g_main_context_iteration (NULL, TRUE);
      if (milliseconds_since (start) > PATIENCE_SECONDS * 1000)
        give_up ("a window never stopped drawing.");
    }
  g_source_remove (waker);
  g_signal_handler_disconnect (clock, handler);
  return (double) (painted - start) / 1000;
}

static gint64 last_poll;
static double stall;

static int
timed_poll (GPollFD *descriptors, guint count, int timeout)
{
  stall = MAX (stall, milliseconds_since (last_poll));

  int ready = g_poll (descriptors, count, timeout);
  note_time (&last_poll);
  return ready;
}

void
watch_for_stalls (void)
{
  stall = 0;
  note_time (&last_poll);
  g_main_context_set_poll_func (NULL, timed_poll);
}

double
longest_stall (void)
{
  return stall;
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
  double milliseconds = milliseconds_since (round->frame_start);
  g_autoptr (GBytes) row_before = round->last_row;

  round->last_row = read_middle_row (round->workload->widget);
  if (++round->frames_done <= WARM_UP_FRAMES)
    return;
  if (g_bytes_equal (row_before, round->last_row))
    give_up ("a frame of “%s” left the screen as it was.", round->workload->name);
  workload_add (round->workload, milliseconds);
}

void
workload_run (Workload *workload, guint frames)
{
  GtkWidget *widget = workload->widget;
  Round round = { .workload = workload };

  show_window_of (widget);
  if (workload->prepare)
    workload->prepare (widget);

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
