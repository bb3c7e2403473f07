#include "app/forms/choosers.h"
#include "app/forms/job.h"
#include "app/forms/widgets.h"
#include "app/room/map-tasks.h"
#include "office/import.h"

typedef struct
{
  AcRoom *room;
  char *campaign_path, *picture_path;
  AcPictureFunc use;
  AcRequest *request;
} Import;

static bool
tile (gpointer data, AcSink watch, GError **error)
{
  Import *self = data;

  self->request = ac_office_import_map (self->campaign_path, self->picture_path, watch.cancellable, watch.progress,
                                        watch.data, error);
  return self->request != NULL;
}

static bool
finish (GtkWidget *parent, gpointer data, GError **error)
{
  const Import *self = data;

  return self->use (self->room, parent, self->request, error);
}

static void
import_free (gpointer data)
{
  Import *self = data;

  g_object_unref (self->room);
  g_free (self->campaign_path);
  g_free (self->picture_path);
  g_clear_pointer (&self->request, ac_boxed_free);
  g_free (self);
}

void
ac_import_picture (AcRoom *room, GtkWidget *parent, const char *path, AcPictureFunc use)
{
  Import import = { g_object_ref (room), g_strdup (ac_engine_path (ac_room_engine (room))), g_strdup (path), use };

  ac_run_job (parent, path,
              (AcJob){ _ ("Importing the Map"), _ ("The Map Was Not Imported"), tile, finish,
                       g_memdup2 (&import, sizeof import), import_free });
}

static void
import (GtkWidget *parent, const char *path)
{
  ac_import_picture (g_object_get_data (G_OBJECT (parent), "importing-room"), parent, path,
                     (AcPictureFunc) g_object_get_data (G_OBJECT (parent), "importing-use"));
}

void
ac_ask_for_picture (AcRoom *room, GtkWidget *parent, AcPictureFunc use)
{
  g_object_set_data (G_OBJECT (parent), "importing-room", room);
  g_object_set_data (G_OBJECT (parent), "importing-use", (gpointer) use);
  ac_choose_picture (parent, _ ("Choose a Map"), import);
}

static bool
use_as_map (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error)
{
  ac_autoboxed AcRequest *afresh = ac_boxed_dup (&ac_request_record, request);

  ac_picture_request_amend (afresh, &(AcPictureArgs){ .afresh = true });
  if (!ac_room_run_request (room, afresh, error))
    return false;
  if (ac_current_map (ac_room_world (room))->ground.calibrated)
    ac_say_last_step (room);
  else
    ac_begin_scaling (room);
  return true;
}

void
ac_ask_for_map (AcRoom *room, GtkWidget *parent)
{
  ac_ask_for_picture (room, parent, use_as_map);
}
