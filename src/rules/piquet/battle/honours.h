/* A unit is nominated by its commander, approved by the referee, and then rolls. None of it holds up the turn. */
#pragma once

#include "rules/piquet/battle/battle.h"
#include "rules/piquet/battle/rulings.h"

typedef enum
{
  AC_PQ_HONOUR_NOMINATED,
  AC_PQ_HONOUR_DECLINED,
  AC_PQ_HONOUR_TO_CHOOSE,
  AC_PQ_HONOUR_AWARDED
} AcPqHonourStage;

typedef struct
{
  AcEntity entity;
  AcId regiment;
  char *sheet; /* The battle's. */
  char *title;
  char *citation;
  AcPqHonourStage stage;
  AcPqAward award;
  AcPqSteps chosen; /* By the owner, who may think again until */
  int chosen_on;    /* this turn ends. */
} AcPqHonour;

typedef enum
{
  AC_PQ_VALUE_FIRE,
  AC_PQ_VALUE_MELEE,
  AC_PQ_VALUE_MORALE
} AcPqValue;

/* For all four commands. */
typedef struct
{
  AcId regiment;
  char *citation;
  AcPqValue first, second;
} AcPqHonourArgs;

extern const AcKind ac_pq_honour_kind;
extern const AcCommand ac_pq_nominate, ac_pq_approve_honour, ac_pq_decline_honour, ac_pq_choose_honour;

/* A regiment's oldest at that stage, or NULL. */
const AcPqHonour *ac_pq_honour_at (const AcWorld *world, AcId regiment, AcPqHonourStage stage);

/* Its part in the last battle that it fought, if it can still be nominated for that; or NULL. */
const AcPqPart *ac_pq_may_nominate (const AcWorld *world, AcId regiment, GError **error);

/* `citation` may be NULL. */
const AcPqHonour *ac_pq_honour_nominate (AcUmpire *umpire, const AcPqBilling *billing, AcId regiment,
                                         const char *citation);
void ac_pq_honour_approve (AcUmpire *umpire, const AcPqHonour *nominated);

void ac_pq_plan_honours (const AcView *view, AcAgenda *agenda);
void ac_pq_draft_honours (const AcView *view, GArray *drafts);
void ac_pq_honour_choices (const AcView *view, const AcCommand *command, void *data, AcChoices *choices);
