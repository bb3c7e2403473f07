/* The print preview's controls for a map: what, how much of it, and how large. */
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/panels/panel.h"
#include "app/print/print-window.h"

#include <math.h>

#define MOST_ACROSS 14
#define SMALLEST_SCALE 500000000

/* About two sheets. */
#define USUAL_PRINT_METRES 0.5

enum
{
  ONE_SHEET,
  SHEETS_ACROSS,
  TRUE_SCALE
};

typedef struct
{
  AcRoom *room;
  GtkWidget *box, *choice, *size, *across, *scale, *summary;
} Controls;

static void
on_changed (Controls *self)
{
  guint size = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->size));
  GtkWidget *window = gtk_widget_get_ancestor (self->box, AC_TYPE_PRINT_WINDOW);

  gtk_widget_set_visible (self->across, size == SHEETS_ACROSS);
  gtk_widget_set_visible (self->scale, size == TRUE_SCALE);
  if (window)
    ac_print_window_lay_out (AC_PRINT_WINDOW (window));
}

static int
value_if_shown (GtkWidget *spin_button)
{
  return gtk_widget_get_visible (spin_button) ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin_button)) : 0;
}

static char *
summarise (const AcPoster *poster, const AcExcerpt *excerpt)
{
  g_autofree char *scale = ac_poster_scale_text (poster);
  bool single = poster->columns * poster->rows == 1;
  g_autofree char *sheets = single ? g_strdup (_ ("One sheet"))
                                   : g_strdup_printf (_ ("%d across and %d down"), poster->columns, poster->rows);
  g_autofree char *size =
      ac_excerpt_is_to_scale (excerpt) ? g_strdup_printf (_ ("%s, at %s"), sheets, scale) : g_strdup (sheets);

  if (single && !excerpt->bare)
    return g_steal_pointer (&size);
  return excerpt->bare
             ? g_strdup_printf (_ ("%s. Its register marks fit the map printed with the same area, size and paper."),
                                size)
             : g_strdup_printf (_ ("%s. Print at actual size, and lay the register marks over each other."), size);
}

static AcPageSet *
lay_out (GtkWidget *controls, AcPaper paper, char **name, GError **error)
{
  const Controls *self = g_object_get_data (G_OBJECT (controls), "controls");
  g_autoptr (AcExcerpt) excerpt = ac_excerpt_choice_get (self->choice, error);
  AcPosterSize size = { value_if_shown (self->scale), value_if_shown (self->across) };
  AcPageSet *pages = excerpt ? ac_page_set_new_poster (excerpt, size, paper, ac_room_tiles (self->room), error) : NULL;
  g_autofree char *summary = pages ? summarise (ac_page_set_poster (pages), excerpt) : NULL;

  gtk_label_set_label (GTK_LABEL (self->summary), summary);
  *name = pages ? ac_export_name (self->room, excerpt->title) : NULL;
  return pages;
}

/* One that a map maker would choose. */
static double
usual_scale (const AcGround *ground)
{
  static const double steps[] = { 1, 2, 2.5, 5 };
  AcVec extent = ac_ground_extent (ground);
  double wanted = fmax (1, fmax (extent.x, extent.y) / USUAL_PRINT_METRES);
  double decade = pow (10, floor (log10 (wanted)));

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] * decade >= wanted)
      return steps[i] * decade;
  return 10 * decade;
}

static GtkWidget *
add_number (Controls *self, const char *caption, double most, double step, double value)
{
  GtkWidget *spin_button = ac_append_captioned (self->box, caption, gtk_spin_button_new_with_range (1, most, 1));

  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin_button), step, 10 * step);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin_button), value);
  g_signal_connect_swapped (spin_button, "value-changed", G_CALLBACK (on_changed), self);
  return spin_button;
}

void
ac_show_map_print (GtkWidget *page)
{
  ac_show_overlay_print (page, AC_NO_ID);
}

void
ac_show_overlay_print (GtkWidget *page, AcId overlay)
{
  Controls *self = g_memdup2 (&(Controls){ ac_panel_room (page), ac_column (12, NULL) }, sizeof (Controls));
  double scale = usual_scale (&ac_current_map (ac_room_world (self->room))->ground);

  g_object_set_data_full (G_OBJECT (self->box), "controls", self, g_free);
  gtk_label_set_max_width_chars (
      GTK_LABEL (ac_append (self->box, ac_styled (ac_excerpt_secrecy_new (self->room), "caption"))), 24);
  self->choice = ac_append (self->box, ac_excerpt_choice_new (page, G_CALLBACK (on_changed), self));
  self->size = ac_append_captioned (self->box, _ ("Size"),
                                    gtk_drop_down_new_from_strings ((const char *[]){
                                        _ ("One sheet"), _ ("Several sheets"), _ ("A true scale"), NULL }));
  self->across = add_number (self, _ ("Most sheets each way"), MOST_ACROSS, 1, 2);
  self->scale = add_number (self, _ ("Scale: 1 to"), SMALLEST_SCALE, ceil (scale / 10), scale);
  self->summary = ac_append (self->box, ac_label ("", "caption dim-label"));
  gtk_label_set_max_width_chars (GTK_LABEL (self->summary), 24);
  g_signal_connect_swapped (self->size, "notify::selected", G_CALLBACK (on_changed), self);
  ac_excerpt_choice_pick_overlay (self->choice, overlay);
  on_changed (self);
  gtk_window_present (ac_print_window_new_with (GTK_WINDOW (gtk_widget_get_root (page)), self->box, lay_out));
}
