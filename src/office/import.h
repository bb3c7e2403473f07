/* Bringing a picture in as the map. The decoding is done by a helper program, so that a damaged or hostile file cannot
 * take the campaign down with it. */
#pragma once

#include "base/progress.h"
#include "engine/request.h"
#include "rules/core/geography.h"

#include <gio/gio.h>
#include <stdio.h>

/* Gives a picture's tile stream, in a file that vanishes when it is closed. It blocks. */
FILE *ac_office_decode_picture (const char *picture_path, GCancellable *cancellable, GError **error);

/* Tiles a picture into a campaign file, and gives the request that makes it the map, with any position that it or the
 * files beside it give. It blocks, but any thread may call it. If it fails or is cancelled, the campaign is untouched.
 * `cancellable` and `progress` may be NULL. */
AcRequest *ac_office_import_map (const char *campaign_path, const char *picture_path, GCancellable *cancellable,
                                 AcProgressFunc progress, gpointer data, GError **error);

/* What such a request will do, as a boxed record. */
AcPictureArgs *ac_picture_request_args (const AcRequest *request);

/* Tells it the landmarks in `how`, and whether to start afresh. */
void ac_picture_request_amend (AcRequest *request, const AcPictureArgs *how);
