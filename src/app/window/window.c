#include "app/window/window.h"

#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/help/help.h"
#include "app/help/tour.h"
#include "app/keeping/keeping-ui.h"
#include "app/post/post-ui.h"
#include "app/window/head-start.h"
#include "app/window/recent.h"
#include "app/window/room-page.h"
#include "app/window/shortcuts.h"
#include "config.h"
#include "engine/templates.h"
#include "formats/letter.h"
#include "office/files.h"
#include "rules/registry.h"

#define ROOMY_WIDTH 1600
#define ROOMY_HEIGHT 960

struct _AcWindow
{
  AdwApplicationWindow parent;
};

G_DEFINE_FINAL_TYPE (AcWindow, ac_window, ADW_TYPE_APPLICATION_WINDOW)

char *
ac_campaign_folder (void)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);

  return g_build_filename (documents ? documents : g_get_home_dir (), "Acetate", NULL);
}

char *
ac_new_campaign_path (const char *folder, const char *title)
{
  /* If this fails, making the file will say why. */
  g_mkdir_with_parents (folder, 0777);
  return ac_office_free_path (folder, title, AC_CAMPAIGN_SUFFIX);
}

static void
show_page (AcWindow *self, GtkWidget *page, const char *title)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), page);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

bool
ac_window_show_campaign (AcWindow *self, AcEngine *engine, GError **error)
{
  g_autoptr (AcRoom) room = engine ? ac_room_new (engine, error) : NULL;
  if (!room)
    return false;

  g_autofree char *name = ac_room_title (room);
  ac_keep_backups (room);
  bool launching = !adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));
  show_page (self, launching ? ac_room_page_new_map_first (room) : ac_room_page_new (room), name);
  ac_remember_campaign (ac_engine_path (engine), name, ac_room_desk (room));
  return true;
}

/* Orders go to the campaign that is open, or else to whichever recent one they name. */
static bool
open_orders (AcWindow *self, const char *path, GError **error)
{
  GtkWidget *page = adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!AC_IS_ROOM_PAGE (page) && !ac_window_show_campaign (self, ac_find_campaign_for_orders (path, error), error))
    return false;
  page = adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));
  ac_take_orders_from_files (ac_panel_room (page), page, &(GSList){ file });
  return true;
}

void
ac_window_open (AcWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (g_str_has_suffix (path, AC_LETTER_SUFFIX))
    {
      if (!open_orders (self, path, &error))
        ac_show_error (GTK_WIDGET (self), _ ("The Orders Were Not Taken In"), error);
    }
  else if (g_str_has_suffix (path, AC_TEMPLATE_SUFFIX))
    ac_ask_new_campaign (self, path);
  else
    ac_window_open_saying (self, path, NULL);
}

void
ac_window_open_saying (AcWindow *self, const char *path, const char *news)
{
  g_autoptr (GError) error = NULL;
  AcEngine *early = ac_head_start_take (path);

  if (!ac_window_show_campaign (self, early ? early : ac_engine_open (path, ac_systems, &error), &error))
    ac_show_unopened (GTK_WIDGET (self), path, error);
  else if (news)
    ac_room_notice (ac_panel_room (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self))), news, false);
}

void
ac_window_open_sample (AcWindow *self, const AcSystem *system)
{
  g_autofree char *folder = ac_campaign_folder ();
  g_autofree char *path = ac_new_campaign_path (folder, _ (system->sample_title));
  g_autoptr (GError) error = NULL;

  if (!ac_window_show_campaign (self, ac_office_new_sample (path, system, NULL, &error), &error))
    ac_show_error (GTK_WIDGET (self), _ ("The Sample Was Not Opened"), error);
  else if (ac_tour_claim_first (system->id))
    gtk_widget_activate_action (adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)), "page.tour", NULL);
}

static void
on_file_chosen (GtkWidget *self, const char *path)
{
  ac_window_open (AC_WINDOW (self), path);
}

static void
choose_campaign (GtkWidget *self, const char *action, GVariant *target)
{
  ac_choose_file (self, _ ("Open a Campaign"), _ ("Acetate campaigns"),
                  AC_CAMPAIGN_SUFFIX " " AC_LETTER_SUFFIX " " AC_TEMPLATE_SUFFIX, on_file_chosen);
}

static void
open_path (GtkWidget *self, const char *action, GVariant *target)
{
  ac_window_open (AC_WINDOW (self), g_variant_get_bytestring (target));
}

static void
open_sample (GtkWidget *self, const char *action, GVariant *target)
{
  ac_window_open_sample (AC_WINDOW (self), ac_systems_find (ac_systems, g_variant_get_string (target, NULL), NULL));
}

static void
new_campaign (GtkWidget *self, const char *action, GVariant *target)
{
  ac_ask_new_campaign (AC_WINDOW (self), NULL);
}

static void
show_start_page (GtkWidget *self, const char *action, GVariant *target)
{
  show_page (AC_WINDOW (self), ac_start_page_new (), "Acetate");
}

static void
show_shortcuts (GtkWidget *self, const char *action, GVariant *target)
{
  ac_show_shortcuts (self);
}

static void
show_rules_desk (GtkWidget *self, const char *action, GVariant *target)
{
  GtkWidget *page = adw_application_window_get_content (ADW_APPLICATION_WINDOW (self));

  ac_show_rules_desk (gtk_window_get_application (GTK_WINDOW (self)),
                      AC_IS_ROOM_PAGE (page) ? ac_room_system (ac_panel_room (page)) : NULL);
}

static void
show_about (GtkWidget *self, const char *action, GVariant *target)
{
  ac_show_about (GTK_WINDOW (self));
}

static void
show_manual (GtkWidget *self, const char *action, GVariant *target)
{
  ac_show_manual (self);
}

static void
fit_the_screen (AcWindow *self)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { .width = ROOMY_WIDTH, .height = ROOMY_HEIGHT };

  if (monitor)
    gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (screen.width, ROOMY_WIDTH), MIN (screen.height, ROOMY_HEIGHT));
  if (screen.width <= ROOMY_WIDTH || screen.height <= ROOMY_HEIGHT)
    gtk_window_maximize (GTK_WINDOW (self));
}

/* Drawing it at every size would hold up the first frame. */
static gboolean
set_icon (gpointer window)
{
  gtk_window_set_icon_name (window, AC_APP_ID);
  return G_SOURCE_REMOVE;
}

AcWindow *
ac_window_new (GtkApplication *application)
{
  AcWindow *self = g_object_new (AC_TYPE_WINDOW, "application", application, "title", "Acetate", NULL);

  fit_the_screen (self);
  g_idle_add_full (G_PRIORITY_LOW, set_icon, g_object_ref (self), g_object_unref);
  return self;
}

void
ac_window_fall_back (AcWindow *self)
{
  if (!adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)))
    show_start_page (GTK_WIDGET (self), NULL, NULL);
}

static void
ac_window_class_init (AcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "campaign.new", NULL, new_campaign);
  gtk_widget_class_install_action (widget_class, "campaign.open", NULL, choose_campaign);
  gtk_widget_class_install_action (widget_class, "campaign.open-path", "ay", open_path);
  gtk_widget_class_install_action (widget_class, "campaign.open-sample", "s", open_sample);
  gtk_widget_class_install_action (widget_class, "campaign.close", NULL, show_start_page);
  gtk_widget_class_install_action (widget_class, "acetate.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_question, GDK_CONTROL_MASK, "acetate.shortcuts", NULL);
  gtk_widget_class_install_action (widget_class, "acetate.rules-desk", NULL, show_rules_desk);
  gtk_widget_class_install_action (widget_class, "acetate.about", NULL, show_about);
  gtk_widget_class_install_action (widget_class, "acetate.help", NULL, show_manual);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "acetate.help", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "campaign.new", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "campaign.open", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "campaign.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, "acetate.rules-desk", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close", NULL);
}

/* When a submenu closes, GTK 4.8 leaves the focus inside it, where no key works, not even Ctrl+Z. */
static gboolean
rescue_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover && !gtk_widget_get_visible (popover) && !gtk_widget_grab_focus (gtk_widget_get_parent (popover)))
    gtk_window_set_focus (window, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_focus_moved (AcWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)))
    g_idle_add_full (G_PRIORITY_DEFAULT, rescue_focus, g_object_ref (self), g_object_unref);
}

static void
ac_window_init (AcWindow *self)
{
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
