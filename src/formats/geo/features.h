/* Points, lines and areas on the globe, as GeoJSON, KML, KMZ and GPX hold them. No reader opens another file or the
 * network, and an error says what is wrong with "it". */
#pragma once

#include "base/error.h"
#include "base/globe.h"

/* For a file, and for what a KMZ unpacks to. */
#define AC_FEATURES_MAX_MEGABYTES 20
#define AC_NO_RGB (-1)

typedef enum
{
  AC_OUTLINE_POINT,
  AC_OUTLINE_LINE,
  AC_OUTLINE_AREA, /* Its first place is not repeated at its end. */
  AC_OUTLINE_HOLE,
} AcOutlineShape;

typedef struct
{
  AcOutlineShape shape;
  GArray *places; /* AcLonLat: at least one. */
} AcOutline;

typedef struct
{
  char *name;  /* One line of valid text, or NULL. */
  char *layer; /* Written, but not read. */
  char *style; /* Acetate's own record of a mark, as a JSON object; or NULL. */
  int rgb;
  GArray *outlines; /* AcOutline */
} AcFeature;

typedef struct
{
  GArray *list; /* AcFeature */
  int n_links;  /* To other files and to pictures, which were not followed. */
} AcFeatures;

AcFeatures *ac_features_new (void);
void ac_features_free (AcFeatures *features);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcFeatures, ac_features_free)

/* Any text as one line that is fit to be a name, or NULL if nothing is left. */
char *ac_feature_name (const char *name);

/* The pointer is good until the next addition. */
AcFeature *ac_features_add (AcFeatures *features, const char *name);

/* Keeps a reference to `places`, unless there are none. It refuses any that is not on the Earth. */
bool ac_feature_add_outline (AcFeature *feature, AcOutlineShape shape, GArray *places, GError **error);
GArray *ac_places_new (void);

/* Any of the four formats, told apart by content. */
AcFeatures *ac_features_read (GBytes *bytes, GError **error);

AcFeatures *ac_geojson_read (GBytes *bytes, GError **error);

/* Each feature is written as its first outline. */
GBytes *ac_geojson_write (const AcFeatures *features);
