/* The coordinate reference system that a file's numbers are in. Every datum is taken for WGS 84, which can put an old
 * survey a few hundred metres out. */
#pragma once

#include "base/globe.h"

typedef struct
{
  AcProjection projection; /* AC_PROJECTION_NONE if it is one that cannot be worked out. */
  double unit;             /* Metres, or degrees, in one of the file's units. 0 if that is not known. */
  double meridian, origin_latitude, scale;
  double false_east, false_north; /* Metres. */
} AcCrs;

#define AC_CRS_DEGREES ((AcCrs){ AC_PROJECTION_DEGREES, 1, .scale = 1 })
#define AC_CRS_OTHER ((AcCrs){ AC_PROJECTION_NONE, 1, .scale = 1 })
#define AC_CRS_UNSCALED ((AcCrs){ AC_PROJECTION_NONE, .scale = 1 })

/* A zeroed one stands for a file that names no system. */
static inline bool
ac_crs_is_named (const AcCrs *crs)
{
  return crs->scale != 0;
}

AcCrs ac_crs_from_epsg (int code);

/* From well-known text of either version, or a name such as "EPSG:32632". */
AcCrs ac_crs_from_text (const char *text);

/* From the file's coordinates to those of an AcFix with the same projection and meridian. */
AcVec ac_crs_to_plane (const AcCrs *crs, AcVec coordinates);
AcLonLat ac_crs_to_globe (const AcCrs *crs, AcVec coordinates);
