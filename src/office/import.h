/* Bringing a picture in as the map. The decoding is done by a helper program, so that a damaged or hostile file cannot
 * take the campaign down with it. */
#pragma once

#include "engine/request.h"

#include <gio/gio.h>
#include <stdio.h>

/* Gives a picture's tile stream, in a file that vanishes when it is closed. It blocks. */
FILE *ac_office_decode_picture (const char *picture_path, GCancellable *cancellable, GError **error);

/* Called on the importing thread, with a fraction from 0 to 1. */
typedef void (*AcProgressFunc) (double fraction, gpointer data);

/* Tiles a picture into a campaign file, and gives the request that makes it the map. It blocks, but any thread may call
 * it. If it fails or is cancelled, the campaign is untouched. `cancellable` and `progress` may be NULL. */
AcRequest *ac_office_import_map (const char *campaign_path, const char *picture_path, GCancellable *cancellable,
                                 AcProgressFunc progress, gpointer data, GError **error);
