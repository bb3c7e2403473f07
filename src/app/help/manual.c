#include "app/forms/widgets.h"
#include "app/help/help.h"
#include "base/language.h"
#include "base/program.h"
#include "config.h"

#define FIRST_PAGE "getting-started.html"

static void
show_page (GtkWidget *parent, const char *page)
{
  g_autofree char *manual =
      ac_program_folder ("../../docs/manual", "../share/acetate/manual", AC_MANUALDIR, FIRST_PAGE);
  g_autofree char *wanted = g_build_filename (manual, page, NULL);
  g_autoptr (GFile) file =
      g_file_new_build_filename (manual, g_file_test (wanted, G_FILE_TEST_EXISTS) ? page : FIRST_PAGE, NULL);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GdkAppLaunchContext) context = gdk_display_get_app_launch_context (gtk_widget_get_display (parent));
  g_autoptr (GError) error = NULL;

  if (!g_file_query_exists (file, NULL))
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The manual is not installed. It should be at %s."),
                 name);
  else if (!g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (context), NULL))
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("No web browser could be started. Open %s in one."), name);
  if (error)
    ac_show_error (parent, _ ("The Manual Was Not Opened"), error);
}

void
ac_show_manual (GtkWidget *parent)
{
  show_page (parent, FIRST_PAGE);
}

void
ac_show_manual_on_ruling (GtkWidget *parent, const char *ruling)
{
  g_autofree char *family = g_strndup (ruling, strcspn (ruling, "."));
  g_autofree char *page = g_strdup_printf ("rules/%s.html", g_str_equal (family, "gurps") ? "asl-characters"
                                                            : g_str_equal (family, "sun") ? "asl"
                                                                                          : family);

  show_page (parent, page);
}
