/* Text that is built up as a list. */
#pragma once

#include <glib.h>

/* Adds an item, after `separator` unless it is the first. */
void ac_list_add (GString *list, const char *separator, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The same, for an item that it then frees. */
void ac_list_take (GString *list, const char *separator, char *item);
