/* Finding the program's own files. */
#pragma once

#include <glib.h>

/* `built` and `moved` lead from the program's folder to a place, in a build and in an installation that has been moved.
 * Gives the first of them that holds `proof`, or else `installed`. */
char *ac_program_folder (const char *built, const char *moved, const char *installed, const char *proof);
