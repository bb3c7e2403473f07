/* What a GeoTIFF, or the small files beside any picture, say of where it lies. Each reader fills in what its file
 * knows and leaves the rest, and an error says what is wrong with "it". */
#pragma once

#include "base/error.h"
#include "formats/geo/crs.h"

typedef struct
{
  AcCrs crs;
  bool placed;        /* Whether the next three are known. */
  AcVec corner;       /* The outer corner of the top-left pixel, in the system's coordinates. */
  AcVec across, down; /* One pixel. */
} AcGeoreference;

typedef bool AcGeoreferenceReader (GBytes *bytes, AcGeoreference *georeference, GError **error);

/* Any other picture, and a TIFF with no position, is no error. */
AcGeoreferenceReader ac_geotiff_read;
AcGeoreferenceReader ac_world_file_read, ac_prj_read, ac_aux_xml_read;

/* For a picture of this size. Its projection is AC_PROJECTION_NONE if the system is not one of ours. */
AcFix ac_georeference_fix (const AcGeoreference *georeference, int width, int height);
