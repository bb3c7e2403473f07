#include "app/marks/ruler-bar.h"

#include "app/forms/widgets.h"
#include "app/map/instrument.h"
#include "app/room/system-ui.h"

#include <math.h>

#define FIRST_OWN_KMH 10

typedef struct
{
  GtkWidget *distance, *times, *own_kmh, *own_time;
  GArray *paces; /* AcRulerPace, one for each child of `times`. */
  double metres;
} Bar;

static Bar *
bar_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "bar");
}

static void
free_bar (gpointer data)
{
  g_array_unref (((Bar *) data)->paces);
  g_free (data);
}

static char *
hours_text (double hours)
{
  int minutes = (int) fmin (round (hours * AC_HOUR), G_MAXINT);

  if (minutes < AC_HOUR)
    return g_strdup_printf (_ ("%d min"), minutes);
  if (minutes % AC_HOUR == 0)
    return g_strdup_printf (_ ("%d h"), minutes / AC_HOUR);
  return g_strdup_printf (_ ("%d h %d min"), minutes / AC_HOUR, minutes % AC_HOUR);
}

/* Whole days' marches, and then the hours of the last. */
static char *
marching_time (AcRulerPace pace, double metres)
{
  double km = round (metres) / 1000;
  int stages = pace.km_a_stage > 0 ? (int) fmin (ceil (km / pace.km_a_stage), G_MAXINT) : 1;

  if (pace.kmh <= 0)
    return g_strdup_printf (ngettext ("%d move", "%d moves", (gulong) stages), stages);

  int days = MAX (stages - 1, 0);
  g_autofree char *hours = hours_text ((km - days * pace.km_a_stage) / pace.kmh);
  return days ? g_strdup_printf (ngettext ("%d day, %s", "%d days, %s", (gulong) days), days, hours)
              : g_steal_pointer (&hours);
}

static void
show_time (GtkWidget *label, AcRulerPace pace, double metres)
{
  g_autofree char *time = metres > 0 ? marching_time (pace, metres) : g_strdup ("–");

  gtk_label_set_label (GTK_LABEL (label), time);
}

static void
show_times (Bar *self)
{
  GtkWidget *column = gtk_widget_get_first_child (self->times);

  AC_EACH (AcRulerPace, pace, self->paces)
    {
      show_time (gtk_widget_get_first_child (column), *pace, self->metres);
      column = gtk_widget_get_next_sibling (column);
    }
  show_time (self->own_time, (AcRulerPace){ .kmh = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->own_kmh)) },
             self->metres);
}

GtkWidget *
ac_ruler_bar_new (void)
{
  Bar *self = g_new0 (Bar, 1);
  GtkWidget *bar = ac_column (4, "floating mark-bar");

  g_object_set_data_full (G_OBJECT (bar), "bar", self, free_bar);
  self->paces = ac_array_new (sizeof (AcRulerPace), NULL);
  self->distance = ac_append (bar, ac_short_label ("", "heading numeric"));

  GtkWidget *row = ac_append (bar, ac_row (12, NULL));
  self->times = ac_append (row, ac_row (12, NULL));

  GtkWidget *own = ac_append (row, ac_column (0, NULL));
  self->own_time = ac_append (own, ac_short_label ("", "numeric"));
  gtk_label_set_width_chars (GTK_LABEL (self->own_time), 9);
  ac_append (own, ac_short_label (_ ("At your km/h"), "caption dim-label"));
  self->own_kmh = ac_append (row, ac_named (gtk_spin_button_new_with_range (0.5, 999, 0.5), _ ("Your own pace, km/h")));
  g_object_set (self->own_kmh, "value", (double) FIRST_OWN_KMH, "valign", GTK_ALIGN_CENTER, "width-chars", 3, NULL);
  g_signal_connect_swapped (self->own_kmh, "value-changed", G_CALLBACK (show_times), self);
  return bar;
}

static char *
rate_text (const AcRulerPace *pace)
{
  if (pace->kmh <= 0)
    return g_strdup_printf (_ ("%g km a move"), pace->km_a_stage);
  if (pace->km_a_stage <= 0)
    return g_strdup_printf (_ ("%g km/h"), pace->kmh);
  return g_strdup_printf (_ ("%g km/h, and %g km a day"), pace->kmh, pace->km_a_stage);
}

void
ac_ruler_bar_prepare (GtkWidget *bar, AcRoom *room, const AcScene *scene)
{
  static const AcRulerPace usual[] = { { N_ ("On foot"), 4, 25 },
                                       { N_ ("Mounted"), 7, 45 },
                                       { N_ ("Motorised"), 25, 200 } };
  Bar *self = bar_of (bar);

  g_array_set_size (self->paces, 0);
  if (ac_room_ui (room)->paces)
    ac_room_ui (room)->paces (ac_room_world (room), self->paces);
  else
    g_array_append_vals (self->paces, usual, G_N_ELEMENTS (usual));
  gtk_widget_set_visible (gtk_widget_get_parent (self->times), scene->metres_an_inch == 0);
  ac_clear_children (self->times);
  AC_EACH (AcRulerPace, pace, self->paces)
    {
      GtkWidget *column = ac_append (self->times, ac_column (0, NULL));
      g_autofree char *rate = rate_text (pace);

      gtk_label_set_width_chars (GTK_LABEL (ac_append (column, ac_label ("", "numeric"))), 9);
      ac_append (column, ac_label (_ (pace->label), "caption dim-label"));
      gtk_widget_set_tooltip_text (column, rate);
    }
  show_times (self);
}

static void
add_cells (GString *text, const AcLattice *lattice, const GArray *path)
{
  int cells = 0;

  for (guint i = 1; i < path->len; i++)
    cells += ac_lattice_distance (lattice, ac_lattice_cell (lattice, ac_vec (g_array_index (path, AcPoint, i - 1))),
                                  ac_lattice_cell (lattice, ac_vec (g_array_index (path, AcPoint, i))));
  g_string_append (text, " · ");
  g_string_append_printf (text,
                          lattice->shape == AC_CELLS_SQUARE ? ngettext ("%d square", "%d squares", (gulong) cells)
                                                            : ngettext ("%d hex", "%d hexes", (gulong) cells),
                          cells);
}

void
ac_ruler_bar_measure (GtkWidget *bar, const AcScene *scene, const GArray *path)
{
  Bar *self = bar_of (bar);

  self->metres = path->len > 1 ? ac_route_length (g_array_index (path, AcPoint, 0), path) : 0;
  show_times (self);
  if (path->len < 2)
    {
      gtk_label_set_label (GTK_LABEL (self->distance), _ ("Drag along the way, or click at each turn"));
      return;
    }

  g_autofree char *reading = ac_measured_text (scene, self->metres);
  g_autofree char *direct = ac_scene_distance_text (
      scene, ac_point_distance (g_array_index (path, AcPoint, 0), g_array_index (path, AcPoint, path->len - 1)));
  g_autoptr (GString) text = g_string_new (reading);

  if (path->len > 2)
    g_string_append_printf (g_string_append (text, " · "), _ ("%s as the crow flies"), direct);
  if (scene->lattice.shape)
    add_cells (text, &scene->lattice, path);
  gtk_label_set_label (GTK_LABEL (self->distance), text->str);
}
