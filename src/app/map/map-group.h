/* Handling several counters at once: the rubber band, carrying a group, and nudging by keyboard. */
#pragma once

#include "app/map/map-view.h"

typedef struct
{
  bool banding;
  AcVec band_start; /* In the widget. */
  AcVec from, to;   /* The band's corners, in metres. */
  AcVec nudge;      /* In metres: how far the keys have pushed the selection, until they rest. */
  guint nudge_rest;
} AcGroupHandling;

void ac_map_group_attach (AcMapView *self);

/* Drops a band or a nudge with no effect. Gives whether there was one. */
bool ac_map_group_abandon (AcMapView *self);

/* If the counter is a formation's or one of several selected, reports that they have all moved and gives true. */
bool ac_map_group_drop (AcMapView *self, AcId counter, AcVec metres);

bool ac_map_group_has_ink (AcMapView *self);

/* Paints in the plane. */
void ac_map_group_paint (AcMapView *self, cairo_t *cr);
