/* Entities as JSON for people and scripts to read. */
#pragma once

#include "model/campaign.h"

/* An entity's readable fields, with its id and with sides given by name. */
JsonObject *ac_world_describe (const AcWorld *world, const AcEntity *entity);

/* The same for every entity of a kind; and with each one's parts, whose reference at `offset` is to it, as `member`. */
JsonArray *ac_world_describe_all (const AcWorld *world, const AcKind *kind);
JsonArray *ac_world_describe_wholes (const AcWorld *world, const AcKind *kind, const char *member,
                                     const AcKind *part_kind, gsize offset);
