#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/window/window.h"
#include "office/files.h"
#include "rules/registry.h"

typedef struct
{
  char *name;
} Naming;

static const AcField naming_fields[] = { AC_TEXT (Naming, name, N_ ("Name"), AC_REQUIRED), { NULL } };
static const AcRecord naming_record = AC_RECORD (Naming, naming_fields);

typedef struct
{
  AcWindow *window;
  Naming naming;
  const AcSystem *system;
  char *folder;
} NewCampaign;

static bool
create (gpointer data, GError **error)
{
  NewCampaign *self = data;
  if (!ac_record_check (&naming_record, &self->naming, error))
    return false;

  g_autofree char *path = ac_new_campaign_path (self->folder, self->naming.name);
  return ac_window_show_campaign (self->window,
                                  ac_office_new_campaign (path, self->system, self->naming.name, NULL, error), error);
}

static void
on_system (GtkCheckButton *radio, NewCampaign *self)
{
  if (gtk_check_button_get_active (radio))
    self->system = g_object_get_data (G_OBJECT (radio), "system");
}

static GtkWidget *
make_systems (NewCampaign *self)
{
  GtkWidget *list = ac_boxed_list ();
  GtkWidget *first = NULL;

  AC_EACH_LISTED (AcSystem, system, ac_systems)
    {
      GtkWidget *row = ac_action_row (_ (system->title), _ (system->summary));
      GtkWidget *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "active", first == NULL, "valign",
                                       GTK_ALIGN_CENTER, NULL);

      g_object_set_data (G_OBJECT (radio), "system", (gpointer) system);
      g_signal_connect (radio, "toggled", G_CALLBACK (on_system), self);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), radio);
      adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), radio);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
      first = first ? first : radio;
    }
  return list;
}

static void
use_folder (GtkWidget *row, const char *folder)
{
  NewCampaign *self = g_object_get_data (G_OBJECT (row), "campaign");
  g_autofree char *shown = g_filename_display_name (folder);

  ac_set_text (&self->folder, folder);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), shown);
}

static void
choose_folder (GtkWidget *row)
{
  ac_choose_file (row, _ ("Choose a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, use_folder);
}

static GtkWidget *
make_folder (NewCampaign *self)
{
  g_autofree char *folder = ac_campaign_folder ();
  GtkWidget *list = ac_boxed_list ();
  GtkWidget *row = ac_action_row (_ ("Every step is saved at once, in"), NULL);

  g_object_set_data (G_OBJECT (row), "campaign", self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), ac_icon_button ("folder-open-symbolic", _ ("Choose a Folder"),
                                                                   G_CALLBACK (choose_folder), row));
  use_folder (row, folder);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return list;
}

static void
free_new_campaign (gpointer data)
{
  NewCampaign *self = data;

  g_free (self->naming.name);
  g_free (self->folder);
  g_free (self);
}

void
ac_ask_new_campaign (AcWindow *window)
{
  NewCampaign *self = g_memdup2 (&(NewCampaign){ window, .system = ac_systems[0] }, sizeof (NewCampaign));
  AcDialog *dialog =
      ac_dialog_new (GTK_WIDGET (window), _ ("New Campaign"), _ ("Create"), create, self, free_new_campaign);
  GtkWidget *body = ac_dialog_body (dialog);

  ac_append (body, ac_form_new (&naming_record, &self->naming, (AcFormOptions){ 0 }));
  ac_append (body, make_systems (self));
  ac_append (body, make_folder (self));
  ac_dialog_present (dialog);
}
