/* How a battle ends, whether it was fought on the table or rolled off. */
#pragma once

#include "rules/piquet/battle/honours.h"

typedef enum
{
  AC_PQ_ATTACKER_WON,
  AC_PQ_DEFENDER_WON,
  AC_PQ_DRAWN
} AcPqOutcome;

/* A unit that has no line lost nothing and did not rout. */
typedef struct
{
  AcId regiment;
  int lost;
  AcPqRout rout;
  bool honour;
} AcPqUnitResult;

typedef struct
{
  AcId group;
  int turns;
} AcPqReloading;

typedef struct
{
  AcId battle;
  AcPqOutcome winner;
  GArray *units;   /* AcPqUnitResult */
  GArray *reloads; /* AcPqReloading */
  bool approve;    /* The nominations are approved and rolled at once. */
  bool retreat;
} AcPqResultArgs;

extern const AcRecord ac_pq_unit_result_record, ac_pq_reloading_record;
extern const AcCommand ac_pq_result, ac_pq_roll_off;
extern const AcRulingType ac_pq_roll_off_ruling;

/* For explaining at the field. The command makes the same checks. */
bool ac_pq_check_loss (const AcPqFielded *fielded, int lost, GError **error);
bool ac_pq_check_reloading (const AcPqPart *part, int turns, GError **error);

/* In the reader's language, for the form and the dialog alike. */
const char *ac_pq_result_guidance (const AcWorld *world);

/* Applies a result that is known to be sound. */
void ac_pq_battle_conclude (AcUmpire *umpire, const AcPqBattle *battle, const AcPqResultArgs *result,
                            AcPqBattleStage stage);

/* House rule: a side's groups fall back together along the roads; half as far, unless it is `beaten`. */
void ac_pq_retreat (AcUmpire *umpire, const AcPqBilling *billing, AcId side, bool beaten);
