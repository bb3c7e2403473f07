#pragma once

#include <adwaita.h>

/* Call it before GTK starts: it may choose the renderer. */
AdwApplication *ac_application_new (void);
