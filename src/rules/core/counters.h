/* Handling several counters at once, and how counters look. */
#pragma once

#include "model/unit.h"
#include "umpire/umpire.h"

extern const AcCommand ac_units_place, ac_units_move, ac_units_lift, ac_units_remove;
extern const AcCommand ac_counters_style, ac_unit_picture, ac_unit_clear_picture;

/* Of AcId, once each: the elements on the map that are among `units`, or anywhere under one that is. */
GArray *ac_elements_among (const AcWorld *world, const GArray *units);

/* The same for those that are off the map, and have not been destroyed. */
GArray *ac_unplaced_among (const AcWorld *world, const GArray *units);
