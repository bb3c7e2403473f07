/* Measures and paints the map's text, which is never markup. It remembers what it has set, and belongs to one thread.
 */
#pragma once

#include "render/map/brush.h"

typedef enum
{
  AC_TYPEFACE_PENCIL, /* Three, in the order of AcWeight. */
  AC_TYPEFACE_FINE_PENCIL,
  AC_TYPEFACE_BOLD_PENCIL,
  AC_TYPEFACE_CELL,
  AC_TYPEFACE_TOWN,
  AC_TYPEFACE_VILLAGE,
  AC_TYPEFACE_NOTE,
  AC_TYPEFACE_COUNTER,
  AC_TYPEFACE_GRID,
  AC_TYPEFACE_CARD, /* This and those after it have no halo. */
  AC_TYPEFACE_CHIT,
  AC_TYPEFACE_BADGE,
  AC_TYPEFACE_SCALE,
  AC_TYPEFACE_READOUT,
} AcTypeface;

typedef struct
{
  AcTypeface face;
  AcRgb colour;
  const char *text;
  int faded_percent;
} AcLegend;

typedef struct AcLettering AcLettering;

/* `pixel_ratio` may be AC_VECTORS. Sizes do not depend on it. */
AcLettering *ac_lettering_new (int pixel_ratio);

/* For the desktop's large text: names, notes and readouts grow by `text_scale`. */
AcLettering *ac_lettering_new_scaled (int pixel_ratio, double text_scale);
void ac_lettering_free (AcLettering *lettering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcLettering, ac_lettering_free)

/* Width and height in whole pixels. */
AcVec ac_lettering_measure (AcLettering *lettering, AcLegend legend);

/* Within a pixel or two of that for one line, and far quicker for thousands of names of which few will be painted. */
AcVec ac_lettering_estimate (AcLettering *lettering, AcLegend legend);
void ac_lettering_paint (AcLettering *lettering, cairo_t *cr, AcLegend legend, AcVec centre);
