/* Columns that march at the same time. Movement is continuous, so two that cross between waypoints still meet. */
#pragma once

#include "umpire/umpire.h"

typedef struct
{
  AcId unit;
  AcPoint from;
  const GArray *route; /* AcPoint. It may be empty. */
  double speed;        /* Metres a minute. */
  double most;         /* The furthest that it will go, in metres. */
  int start, stop;     /* It marches only between these times. */
} AcColumn;

/* The first moment from `now` to `until` when the two are within `range`; or G_MAXDOUBLE. */
double ac_columns_meet (const AcColumn *a, const AcColumn *b, int now, int until, double range);

AcPoint ac_column_position (const AcColumn *column, double time);

typedef struct
{
  double metres;
  guint waypoints; /* How many of them it has reached. */
} AcProgress;

/* Moves the unit to where the column is at `time`, leaving a dated trail. */
AcProgress ac_column_advance (AcUmpire *umpire, const AcColumn *column, double time);
