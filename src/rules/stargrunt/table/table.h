/* The table as a whole: whose activation it is, and what anyone standing beside it can see. */
#pragma once

#include "rules/stargrunt/actions.h"

/* A unit as the enemy sees it. For a hidden counter, real or dummy, all but the first three are left blank. */
typedef struct
{
  AcId side;
  AcPoint at;
  bool hidden;
  AcSgType type;
  AcSymbol symbol;
  int figures;
  AcSgQuality quality;
  int leadership;
  AcSgConfidence confidence;
  int suppression;
  bool panicked, in_position;
  AcSgWorks works;
  AcSgDamage damage;
  int actions; /* That it still has this turn. */
  int watchers, jammed, broken;
} AcSgPiece;

/* One element, or with 0 a whole unit. */
typedef struct
{
  AcId unit;
  int element;
} AcSgWatcher;

typedef struct
{
  AcEntity entity;
  GArray *pieces; /* AcSgPiece, by side and then by place, so that their order tells nothing. */
  AcId last_side; /* Which had the last turn to activate. */
  AcId side_up;   /* Which is acting, or is due to. A side could not work that out from its own view. */
  bool begun;

  AcId active;    /* The unit that last acted; */
  bool snapped;   /* whether it has drawn snap fire in this activation; */
  GArray *tested; /* and the AcSgWatcher that have held their fire against it. */
} AcSgTable;

extern const AcKind ac_sg_table_kind;

const AcSgTable *ac_sg_table (const AcWorld *world);
AcSgTable *ac_sg_edit_table (AcWorld *fork);

/* All that its counter shows, hidden or not. */
AcSgPiece ac_sg_piece_of (const AcWorld *world, const AcSgTroops *troops);
void ac_sg_lay_out_pieces (AcWorld *fork);

int ac_sg_actions_left (const AcWorld *world, const AcSgTroops *troops);

/* The unit that is part way through its activation, or NULL. */
const AcSgTroops *ac_sg_active (const AcWorld *world);

/* The side whose turn it is to activate, or AC_NO_ID if no unit is waiting. */
AcId ac_sg_side_due (const AcWorld *world);

/* Ends whatever lasts until the unit next activates, and gives it its actions. */
void ac_sg_refresh (AcWorld *fork, AcId unit);

/* Makes it the unit that is acting. If that begins its activation, any other's is over. */
void ac_sg_activate (AcWorld *fork, AcId unit);

/* The nearest fighting enemy that is not hidden, or NULL. */
const AcSgTroops *ac_sg_nearest_enemy (const AcWorld *world, AcId side, AcPoint at);

AcPoint ac_sg_place (const AcWorld *world, AcId unit);
bool ac_sg_is_on_table (const AcWorld *world, AcPoint at);

/* A message: inches from the west and north edges. */
char *ac_sg_whereabouts (const AcWorld *world, AcPoint at);

/* Refuses a formation. */
const AcSgTroops *ac_sg_need_troops (const AcWorld *world, AcId unit, GError **error);
