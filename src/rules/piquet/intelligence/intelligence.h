/* What the sides learn of each other. It all reaches them as core sightings, which look alike whatever their truth. */
#pragma once

#include "model/unit.h"
#include "rules/piquet/piquet.h"

/* The stands that a report speaks of, or -1 if it gives no number. It goes by the wording, as a player would, so it
 * follows the referee's edits and works on a view. */
int ac_pq_believed_stands (const AcReport *report);

/* Refuses with the reason, unless the group is on the map and has cavalry. It works on a view, and `error` may be
 * NULL. */
bool ac_pq_can_scout (const AcWorld *world, AcId unit, GError **error);

/* Gets a report on the nearest enemy within a day's ride, if there is one. The caller takes the impetus. */
void ac_pq_scout (AcUmpire *umpire, AcId unit);

typedef struct
{
  AcId unit;
} AcPqScoutArgs;

/* The two as a command. It is the referee's, since it asks for no card or impetus. */
extern const AcCommand ac_pq_send_scouts;

/* The system's `report_line`. */
char *ac_pq_report_line (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic);

/* Its `holds_couriers`. */
const char *ac_pq_holds_couriers (const AcWorld *world);
