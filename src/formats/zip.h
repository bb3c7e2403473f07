/* Members of a ZIP archive that is held in memory. Nothing is written to disk, so a member's name is only a name. */
#pragma once

#include "base/error.h"

#define AC_ZIP_MAX_MEMBERS 20000

bool ac_zip_matches (GBytes *bytes);

/* The files in it, in its own order. */
GStrv ac_zip_list (GBytes *zip, GError **error);

/* Fails if the member is missing or damaged, or unpacks to more than `most_megabytes`, whatever size it claims. */
GBytes *ac_zip_read (GBytes *zip, const char *name, int most_megabytes, GError **error);
