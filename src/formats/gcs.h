/* Character sheets saved by GCS, the GURPS Character Sheet program, which are fourth edition. */
#pragma once

#include "base/json.h"

#define AC_GCS_MAX_MEGABYTES 20
#define AC_GCS_MAX_ITEMS 1000 /* Skills; and likewise traits, and their bonuses. */

/* Gives name, st, dx, iq, ht, will, hp, points; skills, each with name, level, difficulty and worked_out; traits, each
 * with its name; and how many spells and items of equipment there are. An error says what is wrong with "it". */
JsonObject *ac_gcs_read (GBytes *bytes, GError **error);

/* The old XML sheet, in the shape of the first JSON one. */
JsonObject *ac_gcs_from_xml (GBytes *bytes, GError **error);
