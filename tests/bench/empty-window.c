/* The baseline for starting up: a libadwaita window with nothing in it, as large as Acetate's first is. */
#include <adwaita.h>

static void
on_activate (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (adw_application_window_new (application));

  gtk_window_set_default_size (window, 1600, 960);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
