/* Latitude and longitude as people write them. */
#pragma once

#include "base/error.h"
#include "base/globe.h"

/* The latitude comes first, unless the letters say otherwise: “39.83, -77.23”, “39,83 N 77,23 W”, “39°49′48″N 77°14′W”.
 */
bool ac_lon_lat_parse (const char *text, AcLonLat *place, GError **error);

/* “39.8300°N 77.2300°W”, in any language. */
char *ac_lon_lat_text (AcLonLat place);
