/* A meeting of enemies, and what came of it. The battle is the referee's. Each group in it has a part, which its side
 * owns and which holds all that its sheet prints, so the sheet stays as it was whatever happens afterwards. */
#pragma once

#include "rules/piquet/forces/forces.h"
#include "rules/piquet/piquet.h"

#define AC_PQ_FIELD_METRES 500 /* The most that ac_pq_field_radius gives. */
#define AC_PQ_MAX_RELOADS 999

/* The campaign's switches. */
typedef struct
{
  AcEntity entity;
  bool cavalry_bonus;
  bool routs_stack;   /* An unralliable unit takes the routed modifier as well. */
  bool rallied_count; /* A rout counts even if the unit rallied. */
  double retreat_days;
} AcPqBattleRules;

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
  char *weather;
  char *surprise; /* The umpire's note. */
  AcPqBattleStage stage;
  AcId winner; /* A side, or AC_NO_ID for a draw. */
} AcPqBilling;

typedef struct
{
  AcEntity entity;
  AcPqBilling billing;
} AcPqBattle;

/* A regiment as it took the field. */
typedef struct
{
  AcId regiment;
  char *name;
  char *type;
  int stands;
  AcPqDice dice;
  GArray *reasons; /* Messages. */
} AcPqFielded;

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
  GArray *fielded; /* AcPqFielded */
  bool counts_reloads, asks_reload_turns;
  int regular_reloads, militia_reloads;
  GArray *notes; /* Messages, from the other chapters. */
  char *secret;  /* For the referee's copy alone. */
} AcPqPart;

/* The arguments of a command that takes only a battle, and the start of those that take more. */
typedef struct
{
  AcId battle;
} AcPqBattleArgs;

#define AC_PQ_BATTLE_FIELD AC_REF (AcPqBattleArgs, battle, N_ ("Battle"), "piquet.battle", .unlisted = true)

extern const AcKind ac_pq_battle_kind, ac_pq_part_kind, ac_pq_battle_rules_kind;
extern const AcRecord ac_pq_billing_record, ac_pq_fielded_record;
extern const AcCommand ac_pq_set_battle_rules, ac_pq_give_battle, ac_pq_hand_out, ac_pq_call_off;
extern const AcSheetType ac_pq_battle_sheet;

const AcPqBattleRules *ac_pq_battle_rules (const AcWorld *world);

/* Two enemy groups have met. Any others of their sides at the spot join in, and each side sights the other. All of
 * them lose their routes. It gives NULL, and does nothing, if either is in a battle already. */
const AcPqBattle *ac_pq_battle_open (AcUmpire *umpire, AcId attacker, AcId defender);

/* Whether the referee may set two groups fighting where no march has brought them together. */
bool ac_pq_can_give_battle (const AcWorld *world, const AcUnit *attacker, const AcUnit *defender);

/* Whether its battle waits for a result. It works on a side's view too. */
bool ac_pq_group_is_engaged (const AcWorld *world, AcId unit);

bool ac_pq_billing_is_open (const AcPqBilling *billing);
bool ac_pq_billing_was_fought (const AcPqBilling *billing);

/* The oldest that waits for a result, or NULL. The turn waits for it. */
const AcPqBattle *ac_pq_open_battle (const AcWorld *world);

/* That battle, or the oldest open one for AC_NO_ID. It refuses one that is settled. */
const AcPqBattle *ac_pq_battle_to_settle (const AcWorld *world, AcId id, GError **error);

/* Of AcPqPart: those of one sheet that the world holds, the attacker's first. */
GPtrArray *ac_pq_parts (const AcWorld *world, const AcPqBilling *billing);

#define AC_PQ_EACH_PART(item, world, billing)                                                                          \
  for (g_auto (AcWalk) item##_walk = { ac_pq_parts (world, billing) }; !item##_walk.done; item##_walk.done = true)     \
    for (const AcPqPart *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))

int ac_pq_part_stands (const AcPqPart *part);
const AcPqFielded *ac_pq_part_fielded (const AcPqPart *part, AcId regiment);
AcId ac_pq_opponent (const AcPqBilling *billing, AcId side);

/* In metres: groups this near a battle are in it. */
double ac_pq_field_radius (const AcWorld *world);

/* Moves a battle on, and tells its parts. */
void ac_pq_battle_advance (AcWorld *fork, AcId id, AcPqBattleStage stage, AcId winner);

/* Calls off any battle of which one side has left the map. */
bool ac_pq_settle_battles (AcUmpire *umpire, GError **error);
