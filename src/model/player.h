/* The people who play, and what passes between them and the referee. */
#pragma once

#include "model/unit.h"

/* In one letter. */
#define AC_MAX_ORDERS 2000

typedef enum
{
  AC_MISSIVE_SENT,
  AC_MISSIVE_RECEIVED,
  AC_MISSIVE_CAPTURED
} AcMissiveType;

/* A message as one player holds it. It is no entity, since a gap in the side's ids would tell of its arrival. */
typedef struct
{
  AcMissiveType type;
  char *from, *to; /* Messages. */
  int turn, time;  /* When it was written. */
  char *text;
} AcMissive;

extern const AcRecord ac_missive_record;

extern const AcChoice ac_language_choices[];

/* A seat at the table: it stays when its holder is replaced. A side with no player is run by the referee. */
typedef struct
{
  AcEntity entity;
  char *name;
  AcLanguage language; /* Of their dispatches. */
  bool whole_side;
  GArray *formations; /* AcId: otherwise, the units commanded, each with all that is under it. */
  GArray *holders;    /* Text: the name under which each holder took the seat, the present one last. */

  int revision;      /* Of the last orders taken in from the present holder, */
  int answered_turn; /* the turn that they were for, */
  char *digest;      /* and what they said. */
  GArray *done; /* Text: digests of that turn's commands that must not be obeyed again when the orders are revised. */

  GArray *messages; /* AcMissive, oldest first. */
} AcPlayer;

/* When orders are due, by the real calendar. It lapses with its turn. */
typedef struct
{
  AcEntity entity;
  int turn;
  int date;
  int time; /* Or AC_NO_CLOCK. */
} AcDeadline;

/* Orders that came in but were not applied, kept for the referee to rule on. */
typedef struct
{
  AcEntity entity;
  AcId player;
  int turn;
  char *reason; /* A message. */
  char *text;   /* As it came, without its control characters. It may be long. */
} AcHeldOrders;

/* Only a player's file has one. It makes the file that player's desk. */
typedef struct
{
  AcEntity entity;
  AcId player;
  char *campaign; /* The campaign's id. */
  char *token;
  int first_new; /* The first of the journal's lines that was news in this dispatch. */
  bool briefing, correction;
} AcDesk;

extern const AcKind ac_player_kind, ac_deadline_kind, ac_held_orders_kind, ac_desk_kind;

/* Each gives NULL if there is none. The deadline is this turn's. */
const AcPlayer *ac_player (const AcWorld *world, AcId id);
const AcDeadline *ac_deadline (const AcWorld *world);
const AcDesk *ac_desk (const AcWorld *world);

bool ac_player_commands (const AcWorld *world, const AcPlayer *player, AcId unit);

/* Whether a subordinate player is nearer to the unit, and so is the one to be waited for. */
bool ac_player_delegates (const AcWorld *world, const AcPlayer *player, AcId unit);

/* A message: the side's name, or those of the formations. */
char *ac_player_command_message (const AcWorld *world, const AcPlayer *player);

/* A message: "14 March 2027, 20:00". */
char *ac_deadline_message (const AcDeadline *deadline);
