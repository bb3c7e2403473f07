/* A battle: who is in it, its sheets and its result. */
#pragma once

#include "rules/asl/aftermath/result.h"
#include "rules/upfront/ground/groups.h"
#include "umpire/system.h"

#define AC_UF_TURNS_A_STEP 10
#define AC_UF_MOST_TURNS 60

/* Prisoners, wounds and salvage are for the host campaign's refit, so the form has only these columns. */
#define AC_UF_N_LOSSES (AC_LOSS_HALVED + 1)

typedef enum
{
  AC_UF_SETTING_UP,
  AC_UF_AT_THE_TABLE,
  AC_UF_FOUGHT
} AcUfBattleStage;

/* What both sides know of it. */
typedef struct
{
  AcEntity entity;
  int number;
  char *title; /* A message. */
  int step, time;
  AcUfBattleStage stage;
  AcId attacker;
  bool meeting; /* Both sides attack. */
  int turns;    /* As planned, and then as played. */
  char *victory;
  AcId winner;
} AcUfBattle;

typedef struct
{
  char *lead, *text; /* Messages. */
} AcUfNote;

/* A side's share in it. */
typedef struct
{
  AcEntity entity;
  AcId battle;
  GArray *attackers; /* AcId */
  int oba, air;

  /* These follow the campaign while the battle is on, and are stored only when it is over. */
  int san;
  GArray *notes; /* AcUfNote */
} AcUfPart;

typedef enum
{
  AC_UF_ATTACKS,
  AC_UF_JOINS, /* It holds until its own attack comes due. */
  AC_UF_HOLDS,
  AC_UF_ENTERS
} AcUfDuty;

/* A group as it goes to the table. It too is stored only when the battle is over. */
typedef struct
{
  AcEntity entity;
  AcId battle, unit;
  char *name;
  AcSymbol symbol;
  AcSize size;
  AcPoint at;
  AcUfDuty duty;
  int turn; /* On which it joins or enters. */
  int elr;
  GArray *force; /* AcPiece */
} AcUfFielded;

typedef struct
{
  AcId unit;
  GArray *losses; /* AcLoss */
  AcPoint at;
  char *hex;
} AcUfGroupResult;

typedef struct
{
  AcId works;
  int count;
} AcUfRazed;

typedef struct
{
  int turns;
  AcId winner;
  GArray *groups; /* AcUfGroupResult */
  GArray *razed;  /* AcUfRazed */
} AcUfResultArgs;

extern const AcRecord ac_uf_note_record, ac_uf_group_result_record, ac_uf_razed_record;
extern const AcKind ac_uf_battle_kind, ac_uf_part_kind, ac_uf_fielded_kind;
extern const AcCommand ac_uf_hand_out, ac_uf_result, ac_uf_roll_off;
extern const AcRulingType ac_uf_roll_off_ruling;
extern const AcSheetType ac_uf_battle_sheet;

/* The one that is on, or NULL. The second refuses if there is none. */
const AcUfBattle *ac_uf_open_battle (const AcWorld *world);
const AcUfBattle *ac_uf_battle_needed (const AcWorld *world, GError **error);

/* The steps that so many ASL turns take. */
int ac_uf_battle_steps (int turns);

char *ac_uf_battle_sheet_name (const AcUfBattle *battle);

/* NULL in the enemy's view. */
const AcUfPart *ac_uf_part (const AcWorld *world, AcId battle, AcId side);

/* A part with its notes, and its groups as AcUfFielded: as they stand now, or as they stood when it was fought. */
AcEntity *ac_uf_part_briefed (const AcWorld *world, const AcUfPart *part);
GPtrArray *ac_uf_part_groups (const AcWorld *world, const AcUfPart *part);

/* Stores both, before the result changes anything. */
void ac_uf_part_record (AcWorld *fork, const AcUfPart *part);

/* The same for both sides of the battle that is on, the attacker's first. */
GPtrArray *ac_uf_battle_groups (const AcWorld *world, const AcUfBattle *battle);

/* In the reader's language: "Attacks from hex K12." */
char *ac_uf_duty_text (const AcWorld *world, const AcUfFielded *fielded);
