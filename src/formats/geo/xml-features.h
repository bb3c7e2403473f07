#pragma once

#include "formats/geo/features.h"
#include "formats/xml.h"

/* Each adds what it finds under a document's root. */
bool ac_kml_gather (const xmlNode *root, AcFeatures *features, GError **error);
bool ac_gpx_gather (const xmlNode *root, AcFeatures *features, GError **error);
