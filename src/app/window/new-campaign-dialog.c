#include "app/forms/choosers.h"
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/keeping/keeping-ui.h"
#include "app/window/window.h"
#include "engine/templates.h"
#include "office/files.h"
#include "rules/registry.h"

#define DIALOG_WIDTH 680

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
  GObject *chosen; /* The radio button, which has a system or a template. */
  char *folder;
} NewCampaign;

static bool
create (gpointer data, GError **error)
{
  NewCampaign *self = data;
  if (!ac_record_check (&naming_record, &self->naming, error))
    return false;

  g_autofree char *path = ac_new_campaign_path (self->folder, self->naming.name);
  const AcSystem *system = g_object_get_data (self->chosen, "system");
  const char *name = self->naming.name;

  return ac_window_show_campaign (self->window,
                                  system ? ac_office_new_campaign (path, system, name, NULL, error)
                                         : ac_engine_from_template (g_object_get_data (self->chosen, "template"), path,
                                                                    name, NULL, ac_systems, error),
                                  error);
}

static void
on_toggled (GtkCheckButton *radio, NewCampaign *self)
{
  if (gtk_check_button_get_active (radio))
    self->chosen = G_OBJECT (radio);
}

/* Gives its radio button. The first is chosen. */
static GObject *
add_choice (NewCampaign *self, GtkWidget *list, const char *title, const char *summary)
{
  GtkWidget *row = ac_action_row (title, summary);
  GtkWidget *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->chosen, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect (radio, "toggled", G_CALLBACK (on_toggled), self);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (radio), !self->chosen);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), radio);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), radio);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return G_OBJECT (radio);
}

static void
add_template (NewCampaign *self, GtkWidget *list, const char *path)
{
  g_autofree char *title = ac_office_file_title (path);

  g_object_set_data_full (add_choice (self, list, title, _ ("A template, with its map, forces and house rules")),
                          "template", g_strdup (path), g_free);
}

static GtkWidget *
make_choices (NewCampaign *self, const char *template_path)
{
  g_autofree char *folder = ac_template_folder ();
  g_autoptr (GDir) templates = template_path ? NULL : g_dir_open (folder, 0, NULL);
  GtkWidget *list = ac_boxed_list ();

  if (template_path)
    add_template (self, list, template_path);
  else
    AC_EACH_LISTED (AcSystem, system, ac_systems)
      g_object_set_data (add_choice (self, list, _ (system->title), _ (system->summary)), "system", (gpointer) system);
  for (const char *name; templates && (name = g_dir_read_name (templates));)
    if (g_str_has_suffix (name, AC_TEMPLATE_SUFFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        add_template (self, list, path);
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
  ac_choose_folder (row, _ ("Choose a Folder"), use_folder);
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
ac_ask_new_campaign (AcWindow *window, const char *template_path)
{
  NewCampaign *self = g_memdup2 (&(NewCampaign){ window }, sizeof (NewCampaign));
  AcDialog *dialog =
      ac_dialog_new (GTK_WIDGET (window), _ ("New Campaign"), _ ("Create"), create, self, free_new_campaign);
  GtkWidget *body = ac_dialog_body (dialog);

  ac_append (body, ac_form_new (&naming_record, &self->naming, (AcFormOptions){ 0 }));
  ac_append (body, make_choices (self, template_path));
  ac_append (body, make_folder (self));
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
