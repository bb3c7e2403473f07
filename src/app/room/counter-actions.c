#include "app/room/counter-actions.h"

#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/map-tasks.h"
#include "app/room/menus.h"
#include "model/counter-picture.h"
#include "office/counter-picture.h"
#include "rules/core/counters.h"

void
ac_room_change_group (AcRoom *room, const GArray *units, bool remove)
{
  g_autoptr (GArray) elements = ac_elements_among (ac_room_world (room), units);
  g_autoptr (GHashTable) changed = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GArray) held = g_array_copy ((GArray *) ac_room_group (room));
  g_autoptr (GArray) group = ac_array_new (sizeof (AcId), NULL);
  const AcUnit *single = ac_unit (ac_room_world (room), ac_room_selected (room));

  if (single && ac_unit_is_on_map (ac_room_world (room), single))
    g_array_append_val (held, single->entity.id);
  AC_EACH (AcId, id, elements)
    g_hash_table_add (changed, (gpointer) id);
  AC_EACH (AcId, id, held)
    if (!g_hash_table_contains (changed, id))
      g_array_append_val (group, *id);
  if (!remove)
    g_array_append_vals (group, elements->data, elements->len);
  ac_room_select_group (room, group);
}

static JsonObject *
args_with_units (const GArray *units)
{
  JsonObject *args = json_object_new ();

  json_object_set_member (args, "units", ac_value_to_json (ac_record_field (&ac_units_move.args, "units"), &units));
  return args;
}

void
ac_move_group (AcRoom *room, const GArray *units, AcVec by)
{
  const AcWorld *world = ac_room_world (room);
  AcId first = g_array_index (units, AcId, 0);
  const AcUnit *unit = ac_unit (world, first);
  const AcReport *report = ac_world_get (world, &ac_report_kind, first);

  if (report || (units->len == 1 && unit && !unit->formation))
    {
      AcPoint from = report ? report->at : unit->at;

      ac_move_unit (room, first, (AcVec){ from.x + by.x, from.y + by.y });
      return;
    }

  g_autoptr (GArray) elements = ac_elements_among (world, units);
  g_autoptr (JsonObject) args = args_with_units (elements);

  ac_json_set_point (args, "by", ac_vec_round (by));
  if (ac_room_try (room, &ac_units_move, args))
    ac_room_select_group (room, elements);
}

bool
ac_room_group_holds (AcRoom *room, AcId unit)
{
  AC_EACH (AcId, id, ac_room_group (room))
    if (*id == unit)
      return true;
  return false;
}

JsonObject *
ac_group_args (AcRoom *room)
{
  return args_with_units (ac_room_group (room));
}

GMenu *
ac_group_menu (AcRoom *room)
{
  GMenu *menu = g_menu_new ();

  if (!ac_room_is_referee (room))
    return menu;
  ac_menu_add_command (menu, _ ("Take Them Off the Map"), "room.run", &ac_units_lift, ac_group_args (room));
  ac_menu_add_command (menu, _ ("Remove Them"), "room.run", &ac_units_remove, ac_group_args (room));
  return menu;
}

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
  static const char *const suffixes[] = { "jpg", "jpeg", "png", "tif", "tiff", "webp", "pdf", "svg" };
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Pictures and PDFs"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  g_object_set_data_full (G_OBJECT (parent), "picturing",
                          g_memdup2 (&(Picturing){ g_object_ref (room), unit }, sizeof (Picturing)), free_picturing);
  ac_choose_file (parent, _ ("Choose a Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, filter, on_chosen);
}
