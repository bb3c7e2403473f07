/* Carrying house rules from one campaign to another. */
#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/house-rules/house-rules-ui.h"
#include "app/panels/panel.h"
#include "office/files.h"
#include "office/house-rules.h"

static void
import_from (GtkWidget *parent, const char *path)
{
  AcRoom *room = ac_panel_room (parent);
  g_autoptr (GError) error = NULL;
  ac_autoboxed AcRequest *request = ac_office_import_house_rules (ac_room_system (room), path, &error);

  if (!request || !ac_room_run_request (room, request, &error))
    {
      ac_show_error (parent, _ ("The Rules Were Not Imported"), error);
      return;
    }

  ac_say_last_step (room);
}

void
ac_ask_import_house_rules (GtkWidget *parent)
{
  ac_choose_file (parent, _ ("Import House Rules"), _ ("House rules"), AC_HOUSE_RULES_SUFFIX, import_from);
}

static void
export_to (GtkWidget *parent, const char *path)
{
  AcRoom *room = ac_panel_room (parent);
  g_autoptr (GBytes) bytes = ac_office_house_rules (ac_room_system (room), ac_room_world (room));
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *done = g_strdup_printf (_ ("Wrote %s"), name);

  if (ac_office_write (path, bytes, &error))
    ac_room_notice (room, done, false);
  else
    ac_show_error (parent, _ ("The Rules Were Not Exported"), error);
}

void
ac_ask_export_house_rules (GtkWidget *parent)
{
  AcRoom *room = ac_panel_room (parent);

  ac_choose_file_beside (parent, _ ("Export House Rules"), ac_engine_path (ac_room_engine (room)),
                         ac_campaign (ac_room_world (room))->name, AC_HOUSE_RULES_SUFFIX, export_to);
}
