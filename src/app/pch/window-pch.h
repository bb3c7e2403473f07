/* Precompiled, since reading these takes longer than compiling most files. */
#include <adwaita.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>
