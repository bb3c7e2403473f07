#pragma once

#include <glib.h>

/* Called on the working thread, with a fraction from 0 to 1. */
typedef void (*AcProgressFunc) (double fraction, gpointer data);
