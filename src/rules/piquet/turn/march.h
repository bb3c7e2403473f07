/* One group's move along its route: how far, and what stops it. */
#pragma once

#include "rules/piquet/roads/network.h"
#include "rules/piquet/turn/orders.h"

typedef enum
{
  AC_PQ_STILL_MARCHING,
  AC_PQ_ARRIVED,
  AC_PQ_AT_RIVER,
  AC_PQ_IN_CONTACT
} AcPqStop;

typedef struct
{
  double metres;
  AcPqStop stop;
  AcId enemy;
  AcPoint strayed_at; /* The junction where it took a wrong road, or nowhere. */
} AcPqMarch;

/* The card that moves a group, which is that of its slowest arm. */
AcPqCard ac_pq_move_card_of (const AcWorld *world, AcId unit);

/* In metres, after the weather and any Staff Error. */
double ac_pq_move_length (const AcWorld *world, AcId unit);

/* Whether a path starts at the bank of a river that halts a march. `crossing` may be NULL. */
bool ac_pq_river_ahead (const AcWorld *world, const GArray *path, AcPoint *crossing);

/* Moves a group that has a path. If it `fords`, the river that it stands at does not halt it. It tells nobody, and
 * opens no battle. */
AcPqMarch ac_pq_march (AcUmpire *umpire, AcId unit, double metres, bool fords);

/* Staff Error */

extern const AcKind ac_pq_staff_error_table;
extern const AcRulingType ac_pq_staff_error_ruling, ac_pq_lot_ruling;

void ac_pq_make_staff_error (AcUmpire *umpire, AcId side);
void ac_pq_check_officers (AcUmpire *umpire, AcId side);

/* Sends a group that stands at a junction down a wrong road. `ordered` is the next point of the right one. */
bool ac_pq_take_wrong_road (AcUmpire *umpire, AcId unit, int junction, AcPoint ordered);
