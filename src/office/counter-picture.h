/* Bringing a picture in for a unit's counter. */
#pragma once

#include "engine/request.h"

#include <gio/gio.h>

/* Has the tiler decode a picture, and gives the request that puts a small copy on the unit. It blocks, but any thread
 * may call it. `cancellable` may be NULL. */
AcRequest *ac_office_import_counter (const char *picture_path, AcId unit, GCancellable *cancellable, GError **error);
