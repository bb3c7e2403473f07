/* Putting a picture on a counter. */
#include "model/counter-picture.h"
#include "app/forms/choosers.h"
#include "app/forms/job.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/counter-actions.h"
#include "app/room/menus.h"
#include "office/counter-picture.h"
#include "rules/core/counters.h"

void
ac_menu_add_counter_picture (GMenu *menu, AcRoom *room, AcId unit)
{
  ac_menu_add (menu, _ ("Picture on the Counter…"), "room.counter-picture", g_variant_new_int64 (unit));
  if (ac_counter_picture (ac_room_world (room), unit))
    ac_menu_add_command (menu, _ ("Remove the Picture"), "room.run", &ac_unit_clear_picture,
                         ac_args_with_id ("unit", unit));
}

typedef struct
{
  AcRoom *room;
  AcId unit;
  char *path;
  AcRequest *request;
} Picturing;

static void
free_picturing (gpointer data)
{
  Picturing *self = data;

  g_object_unref (self->room);
  g_free (self->path);
  g_clear_pointer (&self->request, ac_boxed_free);
  g_free (self);
}

static bool
decode (gpointer data, AcSink watch, GError **error)
{
  Picturing *self = data;

  self->request = ac_office_import_counter (self->path, self->unit, watch.cancellable, error);
  return self->request != NULL;
}

/* The computer may have been handed to a player meanwhile. */
static bool
put_on_counter (GtkWidget *parent, gpointer data, GError **error)
{
  const Picturing *self = data;

  return !ac_room_is_referee (self->room) || ac_room_run_request (self->room, self->request, error);
}

static void
on_chosen (GtkWidget *parent, const char *path)
{
  Picturing *self = g_object_steal_data (G_OBJECT (parent), "picturing");

  if (!self)
    return;
  self->path = g_strdup (path);
  ac_run_job (parent, path,
              (AcJob){ _ ("Reading the Picture"), _ ("The Picture Was Not Used"), decode, put_on_counter, self,
                       free_picturing });
}

void
ac_ask_for_counter_picture (AcRoom *room, GtkWidget *parent, AcId unit)
{
  g_object_set_data_full (G_OBJECT (parent), "picturing",
                          g_memdup2 (&(Picturing){ g_object_ref (room), unit }, sizeof (Picturing)), free_picturing);
  ac_choose_picture (parent, _ ("Choose a Picture"), on_chosen);
}
