/* Laying a picture under the campaign, giving it a place on the globe, and taking in marks that have one. */
#pragma once

#include "rules/core/marks.h"

#define AC_MAX_IMPORTED_MARKS 2000
#define AC_MAX_IMPORTED_POINTS 20000

/* For map.use-picture. */
typedef struct
{
  char *picture;
  int width_px, height_px;
  AcFix fix;         /* With no projection it may still give the size, in metres. */
  GArray *from, *to; /* AcPoint: none, or two landmarks in the old picture's pixels and the same in the new one's. */
  bool afresh;       /* It is another map, even if it has the old one's shape. */
} AcPictureArgs;

typedef struct
{
  AcPoint from, to; /* In the picture's pixels. */
  char *from_place, *to_place;
  bool north_up;
} AcLocateArgs;

typedef struct
{
  char *name;
  AcId side;
  GArray *marks; /* AcLooseMark */

  /* For the journal. */
  int features, empty, off_map, links;
  int coarsened; /* The metres by which lines may stray, if they were thinned more than the picture would hide. */
} AcOverlayImportArgs;

extern const AcCommand ac_map_locate, ac_overlay_import;

/* Whether a picture of this size could be another scan of the very same sheet. */
bool ac_is_same_sheet (const AcGround *ground, int width_px, int height_px);

/* Whether it gives a picture of this size a place, or at least a scale, that a map can have. */
bool ac_fix_suits_picture (const AcFix *fix, int width_px, int height_px);

/* Lays the map in use anew, but for its picture's name. Everything on it stays over the same part of the picture. */
void ac_relay_map (AcWorld *fork, AcGround ground);
