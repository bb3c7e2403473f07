/* The map as a PNG, an SVG or a one-page PDF. */
#include "app/forms/dialog.h"
#include "app/forms/job.h"
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/panels/panel.h"
#include "app/print/print-job.h"

typedef struct
{
  AcMapExport map;
  char *path;
} Export;

static Export *
export_new (const AcMapExport *map, const char *path)
{
  Export *self = g_memdup2 (&(Export){ *map, g_strdup (path) }, sizeof (Export));

  ac_excerpt_ref (map->excerpt);
  ac_tile_cache_ref (map->tiles);
  return self;
}

static void
export_free (gpointer data)
{
  Export *self = data;

  ac_excerpt_unref (self->map.excerpt);
  ac_tile_cache_unref (self->map.tiles);
  g_free (self->path);
  g_free (self);
}

static bool
write_map (gpointer data, AcSink watch, GError **error)
{
  const Export *self = data;

  return ac_office_export_map (&self->map, self->path, watch, error);
}

static bool
say_written (GtkWidget *page, gpointer data, GError **error)
{
  ac_say_saved (ac_panel_room (page), ((Export *) data)->path);
  return true;
}

void
ac_export_map_to (GtkWidget *page, const AcMapExport *map, const char *path)
{
  ac_run_job (page, path,
              (AcJob){ _ ("Exporting the Map"), _ ("The Map Was Not Exported"), write_map, say_written,
                       export_new (map, path), export_free });
}

static void
export_to (GtkWidget *page, const char *path)
{
  Export *waiting = g_object_steal_data (G_OBJECT (page), "map-export");

  ac_export_map_to (page, &waiting->map, path);
  export_free (waiting);
}

typedef struct
{
  GtkWidget *page, *choice, *format, *pixels;
} Asking;

static AcExportFormat
chosen_format (const Asking *self)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (self->format));
}

static void
show_format (Asking *self)
{
  gtk_widget_set_sensitive (self->pixels, chosen_format (self) != AC_EXPORT_PDF);
}

static bool
choose_file (gpointer data, GError **error)
{
  static const char *const endings[] = { [AC_EXPORT_PNG] = ".png", [AC_EXPORT_SVG] = ".svg", [AC_EXPORT_PDF] = ".pdf" };
  const Asking *self = data;
  g_autoptr (AcExcerpt) excerpt = ac_excerpt_choice_get (self->choice, error);

  if (!excerpt)
    return false;
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->pixels));

  AcMapExport map = { excerpt,
                      ac_room_tiles (ac_panel_room (self->page)),
                      gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->pixels)),
                      { .across = 1 },
                      ac_default_paper () };
  g_object_set_data_full (G_OBJECT (self->page), "map-export", export_new (&map, NULL), export_free);
  ac_choose_export_file (self->page, _ ("Save the Map"), excerpt->title, endings[chosen_format (self)], export_to);
  return true;
}

void
ac_ask_export_map (GtkWidget *page)
{
  AcRoom *room = ac_panel_room (page);
  Asking *self = g_memdup2 (&(Asking){ page }, sizeof (Asking));
  AcDialog *dialog = ac_dialog_new (page, _ ("Export the Map"), _ ("Export…"), choose_file, self, g_free);
  GtkWidget *body = ac_dialog_body (dialog);

  ac_append (body, ac_excerpt_secrecy_new (room));
  self->choice = ac_append (body, ac_excerpt_choice_new (page, NULL, NULL));
  self->format = ac_append_captioned (body, _ ("Format"),
                                      gtk_drop_down_new_from_strings ((const char *[]){
                                          _ ("PNG picture"), _ ("SVG drawing"), _ ("PDF, on one page"), NULL }));
  self->pixels =
      ac_append_captioned (body, _ ("Pixels on the longer side"),
                           gtk_spin_button_new_with_range (AC_EXCERPT_MIN_PIXELS, AC_EXCERPT_MAX_PIXELS, 200));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->pixels),
                             ac_usual_export_pixels (&ac_current_map (ac_room_world (room))->ground));
  g_signal_connect_swapped (self->format, "notify::selected", G_CALLBACK (show_format), self);
  ac_dialog_present (dialog);
}
