#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

static void
export_to (GtkWidget *parent, const char *path)
{
  AcRoom *room = g_object_get_data (G_OBJECT (parent), "room");
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *notice = g_strdup_printf (_ ("Wrote %s"), name);

  if (ac_office_export_forces (ac_room_view (room), ac_room_system (room), path, &error))
    ac_room_notice (room, notice, false);
  else
    ac_show_error (parent, _ ("The Forces Were Not Exported"), error);
}

void
ac_ask_export_forces (AcRoom *room, GtkWidget *parent)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s forces"), ac_room_is_referee (room) ? ac_campaign (ac_room_world (room))->name
                                                                  : ac_room_reader_name (room));

  ac_choose_file_beside (parent, _ ("Export Forces"), ac_engine_path (ac_room_engine (room)), title, ".csv", export_to);
}
