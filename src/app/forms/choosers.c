#include "app/forms/choosers.h"

#include "base/language.h"
#include "office/files.h"

static void
on_file_chosen (GtkNativeDialog *chooser, int response, GtkWidget *parent)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;
  AcChosenFunc chosen = (AcChosenFunc) g_object_get_data (G_OBJECT (chooser), "chosen");

  if (file && g_file_peek_path (file))
    chosen (parent, g_file_peek_path (file));
}

static void
show_chooser (GtkFileChooserNative *chooser, GtkWidget *parent, AcChosenFunc chosen)
{
  g_object_set_data (G_OBJECT (chooser), "chosen", chosen);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_file_chosen), parent, 0);
  g_signal_connect_after (chooser, "response", G_CALLBACK (g_object_unref), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static GtkFileChooserNative *
new_chooser (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  return gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL);
}

void
ac_choose_file (GtkWidget *parent, const char *title, const char *kind, const char *suffixes, AcChosenFunc chosen)
{
  GtkFileChooserNative *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", kind, NULL);
  g_autoptr (GtkFileFilter) any = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All files"), NULL);
  g_auto (GStrv) each = g_strsplit (suffixes, " ", -1);

  for (char **suffix = each; *suffix; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix + strlen ("."));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), any);
  show_chooser (chooser, parent, chosen);
}

void
ac_choose_folder (GtkWidget *parent, const char *title, AcChosenFunc chosen)
{
  show_chooser (new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER), parent, chosen);
}

void
ac_choose_picture (GtkWidget *parent, const char *title, AcChosenFunc chosen)
{
  ac_choose_file (parent, title, _ ("Pictures and PDFs"), ".jpg .jpeg .png .tif .tiff .webp .pdf .svg", chosen);
}

void
ac_choose_new_file (GtkWidget *parent, const char *title, const char *suggested, AcChosenFunc chosen)
{
  GtkFileChooserNative *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE);
  g_autoptr (GFile) file = g_file_new_for_path (suggested);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_filename_display_basename (suggested);

  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, parent, chosen);
}

void
ac_choose_file_beside (GtkWidget *parent, const char *title, const char *neighbour, const char *name,
                       const char *suffix, AcChosenFunc chosen)
{
  g_autofree char *folder = g_path_get_dirname (neighbour);
  g_autofree char *suggested = ac_office_free_path (folder, name, suffix);

  ac_choose_new_file (parent, title, suggested, chosen);
}
