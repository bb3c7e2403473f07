/* Changing a campaign's rule tables. */
#pragma once

#include "umpire/system.h"

#define AC_MOST_HOUSE_RULE_CHARACTERS 2000000

extern const AcCommand ac_tables_set;

/* The tables that a referee may change, as AcKind. */
GPtrArray *ac_house_rule_tables (const AcSystem *system);

/* A table's fields, without those that every entity has. */
AcRecord ac_table_contents (const AcKind *kind);

/* Those as JSON, as `tables.set` takes them and data/tables holds them. */
JsonObject *ac_table_to_json (const AcEntity *table);
