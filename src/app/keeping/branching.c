#include "app/forms/choosers.h"
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/keeping/keeping-ui.h"
#include "app/window/window.h"
#include "office/files.h"
#include "rules/registry.h"

typedef struct
{
  char *path, *to;
  AcBranchPoint from;
} Branch;

static void
free_branch (gpointer data)
{
  Branch *branch = data;

  g_free (branch->path);
  g_free (branch->to);
  g_free (branch);
}

static bool
make_branch (gpointer data, GError **error)
{
  const Branch *branch = data;

  return ac_campaign_branch (branch->path, branch->from, branch->to, ac_systems, error);
}

static void
open_branch (GtkWidget *parent, gpointer data)
{
  const Branch *branch = data;
  g_autofree char *name = g_filename_display_basename (branch->to);
  g_autofree char *news = g_strdup_printf (_ ("You are now in “%s”. The original is unchanged."), name);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));

  if (AC_IS_DIALOG (parent))
    {
      window = gtk_window_get_transient_for (window);
      ac_dialog_dismiss (AC_DIALOG (parent));
    }
  ac_window_open_saying (AC_WINDOW (window), branch->to, news);
}

static void
on_chosen (GtkWidget *parent, const char *path)
{
  Branch *branch = g_object_steal_data (G_OBJECT (parent), "branch");

  branch->to = g_strconcat (path, g_str_has_suffix (path, AC_CAMPAIGN_SUFFIX) ? "" : AC_CAMPAIGN_SUFFIX, NULL);
  ac_run_errand (parent, (AcErrand){ make_branch, open_branch, _ ("No Branch Was Made"), branch, free_branch });
}

void
ac_ask_branch (GtkWidget *parent, const char *path, AcBranchPoint from)
{
  g_autofree char *stem = ac_office_file_title (path);
  g_autofree char *title = g_strdup_printf (_ ("%s (branch)"), stem);

  g_object_set_data_full (G_OBJECT (parent), "branch",
                          g_memdup2 (&(Branch){ g_strdup (path), NULL, from }, sizeof (Branch)), free_branch);
  ac_choose_file_beside (parent, _ ("Branch into a New File"), path, title, AC_CAMPAIGN_SUFFIX, on_chosen);
}
