#pragma once

#include "umpire/system.h"

#include "render/map-painter.h"

/* A small picture of the middle of a sample's map, with no need to make the campaign. */
cairo_surface_t *ac_office_sample_glimpse (const AcSystem *system);
