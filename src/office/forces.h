/* Orders of battle and characters, in and out. Any thread may call the first. */
#pragma once

#include "engine/request.h"
#include "formats/orbat/reading.h"

AcOrbatSource *ac_office_read_forces (const char *path, GError **error);

/* The guessed plan for one of a source's sheets. `side` may be NULL. */
AcOrbatPlan ac_office_plan_forces (const AcCells *sheet, const AcSystem *system, const AcWorld *world,
                                   const char *side);

/* `source` says where it came from, for the journal, and may be NULL. */
AcRequest *ac_office_forces_request (const AcOrbatTree *tree, const AcOrbatScheme *scheme, const char *source);

/* Whether the system's rules would take the tree, from a run that is thrown away. */
bool ac_office_rehearse_forces (const AcOrbatTree *tree, const AcSystem *system, const AcWorld *world, GError **error);

/* "587 units in 188 formations, on 2 sides" */
char *ac_office_forces_summary (const AcOrbatTree *tree, const AcOrbatScheme *scheme);

/* What a view holds, as CSV; or as TSV, if the path ends so. */
bool ac_office_export_forces (const AcView *view, const AcSystem *system, const char *path, GError **error);

/* NULL if the system has no characters. */
const AcCommand *ac_office_character_command (const AcSystem *system);

/* The arguments of that command, less the side, from a GCS file. */
JsonObject *ac_office_read_character (const AcSystem *system, const char *path, GError **error);
