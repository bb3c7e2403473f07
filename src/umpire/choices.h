/* What a form may offer, worked out beforehand, so that a front end with no rules can still steer a player right. The
 * rules check the answer all the same. Text is in the reader's language, and values are as they would be typed. */
#pragma once

#include "umpire/system.h"

/* A numbered part of the map that can be picked, such as a square. */
typedef struct
{
  int number;
  AcRect area; /* In metres. */
  char *title;
  char *caption;
  AcDrawing *picture; /* A closer look, or NULL. */
} AcRegion;

/* A route goes by the shortest way along these. */
struct AcRoads
{
  GPtrArray *ways; /* Each is a GArray of AcPoint. They join where they have an end in common. */
  GArray *stops;   /* AcPoint */
  double reach;    /* A point that is picked within this many metres of a stop means that stop. */
};

typedef struct
{
  char *value;
  char *label;
  char *note; /* May be NULL. */
  int region; /* The one that stands for it on the map, or 0. */

  /* For the form's bill: what each one costs, how many are paid for already, and what it adds to the funds. */
  int price, held, funds;
} AcOption;

/* What is special about one field, or about the items of a list. */
typedef struct
{
  const char *field; /* Static: "name", or "list.name" in a list of records. */
  bool hidden;
  const char *only_if; /* As in a field table. */
  GArray *options;     /* AcOption. NULL leaves the field as its table has it. */
  int fewest, most;    /* Of a list's items; 0 for no limit. */
  bool shared;         /* Among a list's records, only one may hold each option, or be true. */
  bool repeats;        /* A list may hold an option more than once. */
  int price;           /* For the bill: of each one that a number counts. */
  const char *times;   /* For the bill: the number, or the list, that says how many of the option are wanted. */
} AcOffer;

/* The running total of a form whose options have prices. */
typedef struct
{
  const char *wording; /* Static, with a {} for what is spent and one for the funds. NULL if there is no bill. */
  int funds;
  bool pooled; /* Every order of this command is paid from the same funds. */
} AcBill;

/* A place that a unit can get to, and the last step of the cheapest way there. */
typedef struct
{
  AcPoint at;
  char *name;
  int from; /* The index of the place before, or -1. */
  int move; /* Which of its moves enters it, from 1. */
  int cost;
} AcDestination;

/* Where a form's route may end. The first that fits an order is used. */
typedef struct
{
  AcId unit;
  const char *only_if;  /* As in a field table. */
  GArray *cards;        /* int. Unless it is empty, another order must use up one of these on the unit. */
  GArray *destinations; /* AcDestination */
  int moves;
  double spacing; /* In metres, between neighbours. */
} AcReach;

/* One thing that may stand in a sequence. */
typedef struct
{
  char *value;
  char *label;
  const char *group; /* Steps of one group are told apart by picking their regions. */
  int regions[2];
  bool travels;    /* It leads on to its region. */
  int move;        /* Steps with the same move leave a sequence in the same state. */
  GArray *clashes; /* int: the steps that may not be in a sequence with it. */
} AcSequenceStep;

typedef struct
{
  int move;
  int state;
  double chance; /* That a sequence is carried out as far as this. */
} AcSequenceMove;

typedef struct
{
  GArray *moves;  /* AcSequenceMove */
  guint32 allows; /* A bit for each choice of the governed field that is still open. */
} AcSequenceState;

/* A list of text whose items depend on those before: a table of what may follow what. */
typedef struct
{
  const char *field;
  const char *governs; /* A choice that the sequence narrows. */
  GArray *steps;       /* AcSequenceStep */
  GArray *states;      /* AcSequenceState. The last is the start. */
} AcSequence;

struct AcChoices
{
  GArray *offers;      /* AcOffer */
  AcSequence sequence; /* Its `field` is NULL if there is none. */
  AcBill bill;
  GArray *reaches;  /* AcReach */
  bool out_of_play; /* This campaign's options have no use for the command. */
};

/* For a command with these arguments, into which a system may put an answer that was given before. */
AcChoices *ac_system_choices (const AcSystem *system, const AcView *view, const AcCommand *command, void *args);
void ac_choices_free (AcChoices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcChoices, ac_choices_free)

/* NULL if there is nothing special about the field. */
const AcOffer *ac_choices_find (const AcChoices *choices, const char *field);

/* The pointer is good until the next is added. The second starts with no options, where the first has no list. */
AcOffer *ac_choices_add (AcChoices *choices, const char *field);
AcOffer *ac_choices_add_options (AcChoices *choices, const char *field);

/* Takes `value` and `note`. */
AcOption *ac_offer_add (AcOffer *offer, char *value, const char *label, char *note);

/* It starts with no cards and no destinations. The pointer is good until the next is added. */
AcReach *ac_choices_add_reach (AcChoices *choices, AcId unit);

/* Takes the state's moves, and gives its index, which is that of an equal state if there is one. */
int ac_sequence_add_state (AcSequence *sequence, AcSequenceState state);

/* Of AcRegion. */
GArray *ac_system_regions (const AcSystem *system, const AcView *view);

/* They are empty if routes go straight. */
AcRoads ac_system_roads (const AcSystem *system, const AcView *view);
void ac_roads_clear (AcRoads *roads);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcRoads, ac_roads_clear)
