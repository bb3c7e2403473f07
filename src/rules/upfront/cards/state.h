/* What the cards have put in hand and in train. The present step is the campaign's turn. */
#pragma once

#include "model/unit.h"
#include "umpire/system.h"

#define AC_UF_STEP_MINUTES 20
#define AC_UF_STEPS_AN_HOUR 3
#define AC_UF_STEPS_A_DAY 72
#define AC_UF_LAST_STEP 1000000
#define AC_UF_MOST_CARDS 999
#define AC_UF_MOST_POINTS 99999

/* What everyone at the table can see. */
typedef struct
{
  AcEntity entity;
  AcId attacker; /* Of the campaign. If it is not set, the first side is. */
  bool dealt;
  bool real_deck; /* The cards are drawn from a real deck, and entered. */
} AcUfTable;

/* The referee's alone. Cards go by their numbers, and the pile has no order: each draw is rolled for. */
typedef struct
{
  AcEntity entity;
  GArray *pile, *discards; /* int */
  int shuffles;
} AcUfPiles;

typedef enum
{
  AC_UF_BY_SQUADS,
  AC_UF_CONSCRIPT,
  AC_UF_REGULAR,
  AC_UF_ELITE
} AcUfQuality;

/* Some copies of one card of a Planning Hand. */
typedef struct
{
  char *name;
  int count;
} AcUfPlanned;

/* A side's cards. The enemy sees only `played_step`. */
typedef struct
{
  AcEntity entity;
  int played_step; /* The last in which it ended a card turn. */
  AcUfQuality quality;
  GArray *cards; /* int */
  int owed;      /* Cards still to be entered from a real deck. */
  int drawn;     /* Ever. */

  /* Since its last card turn ended. */
  int plays, discards;
  int cowers;    /* Those of the discards that were Cowers. */
  int works_cpp; /* Spent on fortifications. */

  int points;       /* For its Planning Hand. */
  GArray *planning; /* AcUfPlanned */
  int boost_until;  /* The first step on which a Rally All no longer counts. */
} AcUfHand;

typedef enum
{
  AC_UF_ATTACK,
  AC_UF_REINFORCEMENT,
  AC_UF_WORKS
} AcUfActivityType;

/* Something that a Fire card has begun. The enemy sees only its name, which is a number. */
typedef struct
{
  AcEntity entity;
  char *name;
  AcUfActivityType type;
  int started, due; /* Steps. */
  GArray *groups;   /* AcId: those that attack, or that have been bought. */
  int oba, air;
  int cpp;
  bool sniped; /* It costs more than its CPP, and waits until that is made good or given up. */
} AcUfActivity;

/* A Radio or Smoke card that waits for the enemy's answer. The enemy sees only which of the two it is. */
typedef struct
{
  AcEntity entity;
  bool smoke;
  AcPoint at;
  char *text;
} AcUfCall;

/* An entitlement to patrol, which lasts until the next battle is over. */
typedef struct
{
  AcEntity entity;
  int step;
  int count;
  int modifier; /* To the detection roll. */
  char *result;
} AcUfPatrol;

extern const AcKind ac_uf_table_kind, ac_uf_piles_kind, ac_uf_hand_kind, ac_uf_activity_kind, ac_uf_call_kind,
    ac_uf_patrol_kind;
extern const AcRecord ac_uf_planned_record;
extern const AcField ac_uf_card_item;
extern const AcChoice ac_uf_quality_choices[], ac_uf_activity_choices[];

const AcUfTable *ac_uf_table (const AcWorld *world);
const AcUfHand *ac_uf_hand (const AcWorld *world, AcId side);
AcUfHand *ac_uf_edit_hand (AcWorld *fork, AcId side);

/* The campaign's attacker, and a side's opponent. Each gives AC_NO_ID if there is no such side yet. */
AcId ac_uf_attacker (const AcWorld *world);
AcId ac_uf_enemy (const AcWorld *world, AcId side);

int ac_uf_step (const AcWorld *world);
int ac_uf_step_time (const AcWorld *world, int step);

/* Whether a Rally All is in force at a step; and an ELR with that counted in. */
bool ac_uf_is_boosted (const AcWorld *world, AcId side, int step);
int ac_uf_boosted_elr (const AcWorld *world, AcId side, int step, int elr);

/* A message: "3 patrols", or "1 patrol at -3 to detection". */
char *ac_uf_patrol_message (const AcUfPatrol *patrol);

/* For when a result has been entered and the battle is no longer on. It runs the clock to `steps` after the present
 * step, spends the attacks that joined the battle, the Planning Hands and the patrols, and deals afresh. */
void ac_uf_battle_ended (AcUmpire *umpire, int steps);
