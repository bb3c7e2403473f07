#pragma once

#include "formats/geo/georeference.h"

/* What a picture's own GeoTIFF tags, and the world file, .prj and .aux.xml beside it, say of where it lies. There need
 * be none. An error names the file at fault. */
bool ac_office_read_georeference (const char *picture_path, AcGeoreference *georeference, GError **error);
