/* The map, or its overlays alone, as a picture or as sheets to print. */
#pragma once

#include "render/page-set.h"
#include "umpire/system.h"

/* All that `scene` shows within `area`, which is cut to the map. An empty one stands for the whole map. */
AcExcerpt *ac_office_map_excerpt (const AcSystem *system, const AcView *view, AcScene *scene, AcRect area,
                                  GError **error);

/* The marks alone, on every sheet but those in `hidden` (AcId, or NULL). */
AcExcerpt *ac_office_overlay_excerpt (const AcSystem *system, const AcView *view, const GArray *hidden, AcRect area,
                                      GError **error);

/* Of AcId: every overlay but one. */
GArray *ac_other_overlays (const AcWorld *world, AcId overlay);

typedef enum
{
  AC_EXPORT_PNG,
  AC_EXPORT_SVG,
  AC_EXPORT_PDF,
  AC_EXPORT_GEOJSON,
  AC_EXPORT_UNKNOWN
} AcExportFormat;

AcExportFormat ac_export_format (const char *path);

typedef struct
{
  AcExcerpt *excerpt;
  AcTileCache *tiles;
  int pixels; /* The longer side of a PNG or an SVG, or 0 for the usual. */
  AcPosterSize size;
  AcPaper paper;
} AcMapExport;

/* These block, but any thread may call them. Each writes a whole file or none, and never over a campaign. `watch` gives
 * the means of cancelling and following it, if any. The first goes by the path's ending. */
bool ac_office_export_map (const AcMapExport *map, const char *path, AcSink watch, GError **error);
bool ac_office_save_pages (const AcPageSet *pages, const char *path, AcSink watch, GError **error);
