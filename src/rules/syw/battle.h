/* A battle, which both sides know of, and each side's array for it, which holds all that its sheet prints. An array is
 * a record of that day: it does not follow later changes to the brigades. */
#pragma once

#include "rules/syw/army.h"

#define AC_SYW_MAX_FIELDED 9
#define AC_SYW_MAX_LENT 2

typedef struct
{
  AcEntity entity;
  char *name; /* "battle-3": it names the sheet, too. */
  int turn;
  int square;
  AcId attacker; /* A side; none in an encounter. */
  bool flipped;
  bool fought;
  AcId winner; /* None after a draw. */
} AcSywBattle;

typedef enum
{
  AC_SYW_LEFT_WING,
  AC_SYW_BASELINE,
  AC_SYW_RIGHT_WING
} AcSywEntry;

/* One brigade on the field. */
typedef struct
{
  AcId brigade;
  char *name;
  char *commander; /* A message. */
  int rating;
  GArray *regiments;     /* AcSywRegiment */
  int casualties, tired; /* Each point is -1 to its units' quality rolls. */

  char *lent_by; /* The name of a supporting army; empty for the main army's own. */
  int arrives;   /* A support's turn of arrival; 0 for the main army's own. */
  AcSywEntry entry;

  int integrity_lost; /* These four once it has been fought. */
  bool absent;
  bool smashed;
  bool commander_fell;
} AcSywFielded;

typedef struct
{
  AcEntity entity;
  AcId battle;
  AcId unit;
  char *army;
  char *general; /* A message. */
  int rating;
  int guns;
  GArray *brigades; /* AcSywFielded: the main army's by seniority, then the supports. */
  bool stratagem;   /* It has attacking support, so a reinforcements card replaces one of its characterisation cards. */
  bool may_call;    /* It defends, and a reinforcements card that comes up naturally would bring support. */
  bool general_fell;
} AcSywArray;

extern const AcKind ac_syw_battle_kind, ac_syw_array_kind;
extern const AcRecord ac_syw_fielded_record;
extern const AcChoice ac_syw_entry_choices[];

const AcSywBattle *ac_syw_battle (const AcWorld *world, AcId id);

/* NULL if the world does not hold it. */
const AcSywArray *ac_syw_array (const AcWorld *world, AcId battle, AcId side);
/* The defender's; NULL in an encounter, and once the battle is fought. */
const AcSywArray *ac_syw_defence (const AcWorld *world, const AcSywBattle *battle);

/* The first that waits to be fought, or NULL. */
const AcSywBattle *ac_syw_open_battle (const AcWorld *world);

/* A message: "Battle of Lindau", or "Battle of Square 18". */
char *ac_syw_battle_message (const AcWorld *world, const AcSywBattle *battle);
