/* A rule table is data: a kind with one entity, whose rows are copied from data/tables/KIND.json into each campaign. So
 * an upgrade cannot change a running game's numbers. */
#pragma once

#include "model/world.h"

typedef struct
{
  AcEntity entity;
  GArray *rows;
} AcTable;

/* The first member of a row that is looked up by a number. */
typedef struct
{
  int from, to;
} AcBand;

#define AC_TABLE_FIELDS(row_record)                                                                                    \
  {                                                                                                                    \
    AC_ENTITY_FIELDS, AC_RECORDS (AcTable, rows, N_ ("Rows"), row_record, AC_REQUIRED, AC_PUBLIC), { NULL }            \
  }
#define AC_BAND_FIELDS AC_INT (AcBand, from, N_ ("From"), -9999, 9999), AC_INT (AcBand, to, N_ ("To"), -9999, 9999)

const GArray *ac_table_rows (const AcWorld *world, const AcKind *table);

/* The row whose band holds `number`, or else the row at the nearer end. */
const void *ac_table_band (const AcWorld *world, const AcKind *table, int number);

/* In a table whose rows each start with a choice, the row for one choice. */
const void *ac_table_row (const AcWorld *world, const AcKind *table, unsigned choice);

/* A kind's check: the bands rise with no gap or overlap. */
bool ac_table_check_bands (const void *table, GError **error);

/* A kind's check: there is one row for each choice, in order. */
bool ac_table_check_choices (const void *table, GError **error);
