/* A group's standing order, and what Staff Errors have made of it. Only the waypoints are kept. The way between them is
 * found afresh each time, so it stays right when a group is dragged, retreats, or has a road traced for it. */
#pragma once

#include "model/unit.h"
#include "rules/piquet/piquet.h"

typedef enum
{
  AC_PQ_NO_TURNING,
  AC_PQ_TURNS_LEFT,
  AC_PQ_TURNS_RIGHT
} AcPqTurning;

typedef struct
{
  AcEntity entity;
  AcId unit;
  int turn;      /* On which it was given. */
  GArray *route; /* AcPoint: the waypoints still ahead, and last the objective. Empty to stand fast. */
  bool force, slowly, bridges, scouts;

  AcPqTurning turning; /* At the next junction. */
  GArray *detour;      /* AcPoint: the wrong road, which comes before the route. */
  AcPoint came_from;   /* A point just behind it, which gives its heading at a junction. */
  int halted_turn, dilatory_turn;
  bool questions;
  int moved_turn, moves; /* So that groups take turns when impetus is short. */
} AcPqOrder;

typedef struct
{
  AcId unit;
  GArray *via; /* AcPoint */
  AcPoint objective;
  bool force, slowly, bridges, scouts;
} AcPqOrderArgs;

extern const AcKind ac_pq_order_kind;
extern const AcCommand ac_pq_give_order;

/* NULL if the group has never had one. */
const AcPqOrder *ac_pq_order (const AcWorld *world, AcId unit);
AcPqOrder *ac_pq_edit_order (AcWorld *fork, AcId unit);

/* AC_NOWHERE if it is to stand fast. `order` may be NULL. */
AcPoint ac_pq_order_objective (const AcPqOrder *order);

/* Of AcPqStep: the way that a group will go from where it stands. NULL if it has no route, or the roads do not serve.
 */
GArray *ac_pq_order_path (const AcWorld *world, AcId unit);

/* Cancels its route. */
void ac_pq_halt (AcWorld *fork, AcId unit);

void ac_pq_draw_routes (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_pq_add_order_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention);

/* A group that is split off keeps the troubles of the one that it left. */
void ac_pq_share_errors (AcUmpire *umpire, AcId from, AcId to);
