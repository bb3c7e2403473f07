#include "app/window/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = ac_application_new ();

  if (argc == 2)
    ac_application_expect (application, argv[1]);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
