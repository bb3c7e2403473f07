/* What the cards have put in hand and in train. The present step is the campaign's turn. */
#pragma once

#include "model/unit.h"
#include "rules/upfront/cards/deck.h"
#include "umpire/system.h"

#define AC_UF_STEP_MINUTES 20
#define AC_UF_STEPS_AN_HOUR 3
#define AC_UF_STEPS_A_DAY 72
#define AC_UF_LAST_STEP 1000000
#define AC_UF_MOST_POINTS 99999

/* What everyone at the table can see. */
typedef struct
{
  AcEntity entity;
  AcId attacker; /* Of the campaign. If it is not set, the first side is. */
  bool dealt;
  bool real_deck; /* The cards are drawn from a real deck, and entered. */
  int dusk, dawn; /* Or AC_NO_CLOCK. They only mark the chart. */
  int numbered;   /* Activities and calls so far. */
} AcUfTable;

/* The referee's alone. Cards go by their numbers, and the pile has no order: each draw is rolled for. */
typedef struct
{
  AcEntity entity;
  GArray *pile, *discards; /* int */
  int shuffles;
} AcUfPiles;

/* What a real card says, in place of the deck's row. */
typedef struct
{
  int card;
  AcUfFace face;
} AcUfEntered;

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
  GArray *cards;   /* int */
  GArray *entered; /* AcUfEntered */
  int owed;        /* Cards still to be entered from a real deck. */
  int drawn;       /* How many times it has drawn. */

  /* Since its last card turn ended. */
  int plays, discards;
  int cowers;    /* Discarded, whether or not they counted. */
  int works_cpp; /* Spent on fortifications. */
  bool ending;   /* It will draw once the command or the letter in hand is done. */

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
  int factors; /* The greatest of its cards. */
  bool sniped; /* It costs more than its CPP, and waits until that is made good or given up. */
} AcUfActivity;

/* A Radio or Smoke card that waits for the enemy's answer. The enemy sees only which of the two it is. */
typedef struct
{
  AcEntity entity;
  char *name;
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
extern const AcRecord ac_uf_planned_record, ac_uf_entered_record;
extern const AcField ac_uf_card_item;
extern const AcChoice ac_uf_activity_choices[];

const AcUfTable *ac_uf_table (const AcWorld *world);
const AcUfHand *ac_uf_hand (const AcWorld *world, AcId side);
AcUfHand *ac_uf_edit_hand (AcWorld *fork, AcId side);

/* The campaign's attacker, and a side's opponent. Each gives AC_NO_ID if there is no such side yet. */
AcId ac_uf_attacker (const AcWorld *world);
AcId ac_uf_enemy (const AcWorld *world, AcId side);

/* Whether this is the referee's campaign. At a player's desk, or for a staff, a play is only a draft: no die is rolled,
 * and nothing is done to the enemy. */
bool ac_uf_is_truth (const AcWorld *world);

/* The next number for an activity or a call. */
char *ac_uf_take_number (AcWorld *fork);

const AcUfActivity *ac_uf_activity (const AcWorld *world, AcId id);

/* The one group that a reinforcement brings, or AC_NO_ID. */
AcId ac_uf_activity_group (const AcUfActivity *activity);

/* A message, for its owner: "Attack by Group Adler, 1 OBA module". */
char *ac_uf_activity_message (const AcWorld *world, const AcUfActivity *activity);

/* Cards are played on the first step of each hour. */
bool ac_uf_is_card_step (int step);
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
