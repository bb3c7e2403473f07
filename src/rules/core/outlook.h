/* What any staff reads from the map: where the enemy was seen, where to look next, and where to get away to. */
#pragma once

#include "model/unit.h"
#include "view/view.h"

/* Guns, headquarters and services leave the advancing to others. */
bool ac_outlook_is_support (const AcUnit *unit);

/* Under half its full strength. */
bool ac_outlook_is_spent (const AcUnit *unit);

/* The nearest report within `range` of a point that is from this turn or the last; or NULL. */
const AcReport *ac_outlook_threat (const AcView *view, AcPoint at, double range);

/* The named place that the side has gone longest without visiting, and of those the nearest; on a map with none, a
 * point of a coarse grid. It passes over those in `taken`, an array of AcPoint, and adds its choice. AC_NOWHERE if none
 * is left. */
AcPoint ac_outlook_unexplored (const AcView *view, AcPoint from, GArray *taken);

/* A point on the map at least `clearance` from an enemy, as straight behind `at` as may be; or AC_NOWHERE. */
AcPoint ac_outlook_refuge (const AcWorld *world, AcPoint at, AcPoint enemy, double clearance);

/* The map's longer side, in metres. */
double ac_outlook_span (const AcWorld *world);
