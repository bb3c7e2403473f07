/* Overlays from and to files that go by longitude and latitude. */
#pragma once

#include "engine/request.h"
#include "view/view.h"

/* The request that lays a GeoJSON, KML, KMZ or GPX file over the map in use, as a new sheet for `side` or the referee.
 * It blocks, but any thread may call it. */
AcRequest *ac_office_import_overlay (const AcView *view, AcId side, const char *path, GError **error);

/* GeoJSON of the marks on every sheet but those in `hidden` (AcId, or NULL). */
GBytes *ac_office_overlays_as_geojson (const AcView *view, const GArray *hidden, GError **error);
