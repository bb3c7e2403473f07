/* Shuts every way out of a window other than what its page offers. */
#pragma once

#include <gtk/gtk.h>

/* Closes its dialogs, hides the program's other windows, and turns off its own shortcuts and drops. */
void ac_window_lock (GtkWindow *window);
void ac_window_unlock (GtkWindow *window);

/* Closes its dialogs, and empties the clipboard, which may hold the last person's orders. */
void ac_window_clear_traces (GtkWindow *window);
