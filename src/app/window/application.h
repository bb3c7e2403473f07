#pragma once

#include <adwaita.h>

/* Call it before GTK starts: it may choose the renderer. */
AdwApplication *ac_application_new (void);

/* Says which file it will probably be asked to open, so that it can begin early. The path is not copied. */
void ac_application_expect (AdwApplication *application, const char *path);
