/* Putting a picture on a counter. */
#include "model/counter-picture.h"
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
} Picturing;

static void
free_picturing (gpointer data)
{
  Picturing *self = data;

  g_object_unref (self->room);
  g_free (self->path);
  g_free (self);
}

static void
decode_in_thread (GTask *task, gpointer parent, gpointer data, GCancellable *cancellable)
{
  const Picturing *self = data;
  GError *error = NULL;
  AcRequest *request = ac_office_import_counter (self->path, self->unit, cancellable, &error);

  if (request)
    g_task_return_pointer (task, request, ac_boxed_free);
  else
    g_task_return_error (task, error);
}

/* The computer may have been handed to a player meanwhile. */
static void
on_decoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) parent = data;
  Picturing *self = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  ac_autoboxed AcRequest *request = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_root (parent) && ac_room_is_referee (self->room)
      && !(request && ac_room_run_request (self->room, request, &error)))
    ac_show_error (parent, _ ("The Picture Was Not Used"), error);
  free_picturing (self);
}

static void
on_chosen (GtkWidget *parent, const char *path)
{
  Picturing *self = g_object_steal_data (G_OBJECT (parent), "picturing");

  if (!self)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_decoded, g_object_ref (parent));
  self->path = g_strdup (path);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, decode_in_thread);
}

void
ac_ask_for_counter_picture (AcRoom *room, GtkWidget *parent, AcId unit)
{
  g_object_set_data_full (G_OBJECT (parent), "picturing",
                          g_memdup2 (&(Picturing){ g_object_ref (room), unit }, sizeof (Picturing)), free_picturing);
  ac_choose_picture (parent, _ ("Choose a Picture"), on_chosen);
}
