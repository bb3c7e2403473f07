/* A meeting of enemies, and what came of it. The battle is the referee's. Each group in it has a part, which its side
 * owns and which holds all that its sheet prints, so the sheet stays as it was whatever happens afterwards. */
#pragma once

#include "model/unit.h"
#include "rules/piquet/piquet.h"

/* Groups this near a battle are in it. */
#define AC_PQ_FIELD_METRES 500

typedef enum
{
  AC_PQ_BATTLE_HAND_OUT,
  AC_PQ_BATTLE_WAITING, /* To be fought on the table. */
  AC_PQ_BATTLE_FOUGHT,
  AC_PQ_BATTLE_ROLLED_OFF,
  AC_PQ_BATTLE_CALLED_OFF,
} AcPqBattleStage;

/* What both sides are told. */
typedef struct
{
  char *sheet;
  char *title;
  char *where;
  AcPoint at;
  int turn, time;
  AcId attacker, defender; /* Sides. */
  char *surprise;          /* The umpire's note. */
  AcPqBattleStage stage;
  AcId winner; /* A side, or AC_NO_ID for a draw. */
} AcPqBilling;

typedef struct
{
  AcEntity entity;
  char *name;
  AcPqBilling billing;
} AcPqBattle;

typedef struct
{
  AcEntity entity;
  AcId battle;
  AcId unit;
  char *name;
  AcSymbol symbol;
  AcSize size;
  AcPoint came_from; /* May be AC_NOWHERE. */
  AcPqBilling billing;
  GArray *notes; /* Messages, from the other chapters. */
} AcPqPart;

extern const AcKind ac_pq_battle_kind, ac_pq_part_kind;

/* Two enemy groups have met. Any others of their sides at the spot join in, and each side sights the other. The
 * caller halts them. It gives NULL, and does nothing, if either is in a battle already. */
const AcPqBattle *ac_pq_battle_open (AcUmpire *umpire, AcId attacker, AcId defender);

/* Whether its battle waits for a result. It works on a side's view too. */
bool ac_pq_group_is_engaged (const AcWorld *world, AcId unit);

bool ac_pq_billing_is_open (const AcPqBilling *billing);

/* The oldest that waits for a result, or NULL. The turn waits for it. */
const AcPqBattle *ac_pq_open_battle (const AcWorld *world);
