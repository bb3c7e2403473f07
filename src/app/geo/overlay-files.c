#include "office/overlay-files.h"
#include "app/forms/choosers.h"
#include "app/forms/job.h"
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/panels/panel.h"
#include "app/room/map-tasks.h"
#include "office/files.h"

typedef struct
{
  AcView *view;
  char *path;
  GArray *hidden;
  AcRequest *request;
} Transfer;

static Transfer *
transfer_new (AcRoom *room, const char *path)
{
  /* The room's own view goes at its next change. */
  return g_memdup2 (
      &(Transfer){ ac_view_new (ac_room_world (room), AC_REFEREE), g_strdup (path), ac_hidden_overlays (room) },
      sizeof (Transfer));
}

static void
transfer_free (gpointer data)
{
  Transfer *self = data;

  ac_view_free (self->view);
  g_free (self->path);
  g_array_unref (self->hidden);
  g_clear_pointer (&self->request, ac_boxed_free);
  g_free (self);
}

static void
offer_position (GtkWidget *page)
{
  gtk_widget_activate_action (page, "geo.set-position", NULL);
}

static bool
check_placed (GtkWidget *page)
{
  AcRoom *room = ac_panel_room (page);
  g_autoptr (GError) error = NULL;

  if (ac_current_map (ac_room_world (room))->fix.projection != AC_PROJECTION_NONE)
    return true;
  (void) ac_refuse (&error,
                    _ ("These files go by latitude and longitude. The map needs a position first: click two known "
                       "places on it, or import a GeoTIFF or a picture with a world file."));

  AdwMessageDialog *dialog = ac_show_error (page, _ ("The Map Has No Position"), error);
  if (!ac_room_is_referee (room) || ac_room_past (room))
    return false;
  adw_message_dialog_add_response (dialog, "position", _ ("Set the Position…"));
  adw_message_dialog_set_response_appearance (dialog, "position", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "position");
  g_signal_connect_object (dialog, "response::position", G_CALLBACK (offer_position), page, G_CONNECT_SWAPPED);
  return false;
}

static bool
read_overlay (gpointer data, AcSink watch, GError **error)
{
  Transfer *self = data;

  self->request = ac_office_import_overlay (self->view, AC_NO_ID, self->path, error);
  return self->request != NULL;
}

static bool
lay_overlay (GtkWidget *page, gpointer data, GError **error)
{
  if (!ac_room_run_request (ac_panel_room (page), ((Transfer *) data)->request, error))
    return false;
  ac_say_last_step (ac_panel_room (page));
  return true;
}

static void
import_from (GtkWidget *page, const char *path)
{
  ac_run_job (page, path,
              (AcJob){ _ ("Importing the Overlay"), _ ("The Overlay Was Not Imported"), read_overlay, lay_overlay,
                       transfer_new (ac_panel_room (page), path), transfer_free });
}

void
ac_ask_import_overlay (GtkWidget *page)
{
  if (check_placed (page))
    ac_choose_file (page, _ ("Choose an Overlay"), _ ("GeoJSON, KML, KMZ and GPX"), ".geojson .json .kml .kmz .gpx",
                    import_from);
}

static bool
write_overlays (gpointer data, AcSink watch, GError **error)
{
  const Transfer *self = data;
  g_autoptr (GBytes) geojson = ac_office_overlays_as_geojson (self->view, self->hidden, error);

  return geojson && !g_cancellable_set_error_if_cancelled (watch.cancellable, error)
         && ac_office_write (self->path, geojson, error);
}

static bool
say_written (GtkWidget *page, gpointer data, GError **error)
{
  ac_say_saved (ac_panel_room (page), ((Transfer *) data)->path);
  return true;
}

static void
export_to (GtkWidget *page, const char *path)
{
  ac_run_job (page, path,
              (AcJob){ _ ("Exporting the Overlays"), _ ("The Overlays Were Not Exported"), write_overlays, say_written,
                       transfer_new (ac_panel_room (page), path), transfer_free });
}

void
ac_ask_export_overlays (GtkWidget *page)
{
  if (check_placed (page))
    ac_choose_export_file (page, _ ("Export the Overlays on Show"), _ ("Overlays"), ".geojson", export_to);
}
