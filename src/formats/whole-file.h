#pragma once

#include "base/error.h"

/* Reads an ordinary file of no more than `most_megabytes`. An error says what is wrong with "it", and leaves the caller
 * to name the file. */
GBytes *ac_read_whole_file (const char *path, int most_megabytes, GError **error);
