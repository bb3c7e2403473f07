/* Where the turn stands, and the commands that move it on. */
#pragma once

#include "model/unit.h"
#include "rules/piquet/turn/deck.h"

#define AC_PQ_PHASE_IMPETUS 20

/* It is the referee's alone: even the impetus that is left would tell a side what the enemy had been doing. */
typedef struct
{
  AcEntity entity;
  bool begun;    /* The first dawn has broken. */
  bool at_table; /* The referee is turning the cards one by one. */
  int rolls;     /* For initiative, this turn. */
  int phase_used;
  bool tied;
  AcId acting; /* The side that last won the initiative, or was handed a card. */
  int won, impetus;
  bool prompted; /* Its card waits for the umpire's word. */
} AcPqTurn;

typedef struct
{
  AcEntity entity;
  int extra_cavalry;
  bool rolls_direction;
} AcPqTurnRules;

/* Each command takes those of these that it needs. */
typedef struct
{
  AcId side, unit;
  AcPqCard card;
  bool act;
  char *note;
} AcPqTurnArgs;

extern const AcKind ac_pq_turn_kind, ac_pq_turn_rules_kind;
extern const AcCommand ac_pq_set_turn_rules;
extern const AcCommand ac_pq_begin, ac_pq_run, ac_pq_card_by_card, ac_pq_roll_initiative, ac_pq_draw, ac_pq_turn_card,
    ac_pq_act, ac_pq_name_wild, ac_pq_adjudicate, ac_pq_pass, ac_pq_end_turn;

/* NULL in a side's view. */
const AcPqTurn *ac_pq_turn (const AcWorld *world);
AcPqTurn *ac_pq_edit_turn (AcWorld *fork);
const AcPqTurnRules *ac_pq_turn_rules (const AcWorld *world);

/* What the rules call for next, if nothing holds the turn up. */
typedef enum
{
  AC_PQ_NEXT_INITIATIVE,
  AC_PQ_NEXT_DRAW,
  AC_PQ_NEXT_WILD,
  AC_PQ_NEXT_ACT,
  AC_PQ_NEXT_END
} AcPqNext;

AcPqNext ac_pq_next (const AcWorld *world);

/* Whether a side has that card face up, and may still act on it. */
bool ac_pq_card_is_open (const AcWorld *world, AcId side, AcPqCard card);

/* For a chapter whose own command is an action on a card: takes one impetus, if the side has any. */
void ac_pq_spend_impetus (AcWorld *fork, AcId side);

typedef struct
{
  GArray *sides; /* Text. With fewer than two, the rest go by number. */
  int left;      /* Of the phase's impetus. */
} AcPqInitiativeFacts;

typedef struct
{
  int winner; /* Counting from 1; or 0 for a tie. */
  int impetus;
} AcPqInitiative;

extern const AcRulingType ac_pq_initiative_ruling;

void ac_pq_plan_turn (const AcView *view, AcAgenda *agenda);
