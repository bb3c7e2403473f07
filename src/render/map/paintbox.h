/* The painters' caches, which outlive any one scene. */
#pragma once

#include "render/map/emblem.h"
#include "render/map/lettering.h"

typedef struct
{
  int pixel_ratio; /* Or AC_VECTORS. */
  AcLettering *lettering;
  AcEmblems *emblems;
} AcPaintbox;

static inline AcPaintbox
ac_paintbox_make (int pixel_ratio)
{
  return (AcPaintbox){ pixel_ratio, ac_lettering_new (pixel_ratio), ac_emblems_new (pixel_ratio) };
}

static inline void
ac_paintbox_clear (AcPaintbox *paintbox)
{
  g_clear_pointer (&paintbox->lettering, ac_lettering_free);
  g_clear_pointer (&paintbox->emblems, ac_emblems_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcPaintbox, ac_paintbox_clear)
