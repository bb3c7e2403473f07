/* Running a request on a transaction. Nothing here touches a file. */
#pragma once

#include "engine/request.h"
#include "umpire/authority.h"

/* Runs a request on `fork` and checks all that it touched. Gives the journal entries, the referee's first. After a
 * failure, drop the fork. */
GArray *ac_request_run (const AcRequest *request, const AcSystem *system, AcWorld *fork, AcDiceSupply supply,
                        GError **error);

/* The cards that a request would give, without their dice, leaving out any that hang on an earlier roll. */
GArray *ac_request_rehearse (const AcRequest *request, const AcSystem *system, const AcWorld *world, GError **error);

/* A new campaign, with a blank map and its own copy of the rule tables. */
void ac_world_found (AcWorld *fork, const AcSystem *system, const char *name);
