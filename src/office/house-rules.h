/* A campaign's house rules: the tables in which it differs from a new one, and a file that holds them. */
#pragma once

#include "engine/engine.h"

#define AC_HOUSE_RULES_SUFFIX ".acetate-rules"
#define AC_MOST_HOUSE_RULE_MEGABYTES 2

/* The tables of a new campaign. */
AcWorld *ac_office_default_tables (const AcSystem *system);

/* Whether it differs from the table of its kind in `other`. */
bool ac_table_differs (const AcEntity *table, const AcWorld *other);

/* `drafts` is of AcEntity. */
AcRequest *ac_office_set_tables (const GPtrArray *drafts);

/* Every table that the referee may change goes into the file, so that it means the same to a later release. */
GBytes *ac_office_house_rules (const AcSystem *system, const AcWorld *world);

/* A table that the file leaves out stays as it is. */
AcRequest *ac_office_read_house_rules (const AcSystem *system, GBytes *bytes, GError **error);
AcRequest *ac_office_import_house_rules (const AcSystem *system, const char *path, GError **error);
