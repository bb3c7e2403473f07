/* Tests of nerve. Those with no result of their own give AcSgPassed. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

typedef struct
{
  AC_SG_TESTED;
  int threat;
} AcSgReactionFacts;

/* For a test that needs nothing more, such as clearing suppression. */
typedef struct
{
  AC_SG_TESTED;
} AcSgUnitFacts;

typedef struct
{
  AC_SG_TESTED;
  bool in_cover;
} AcSgInPositionFacts;

typedef struct
{
  AC_SG_TESTED;
  AcSgConfidence confidence;
  int threat;
  bool lone; /* A lone figure has no level to lose. */
} AcSgConfidenceFacts;

typedef struct
{
  AcSgConfidence confidence;
  int levels_lost; /* For a lone figure, 1 suppresses and 2 panics. */
} AcSgNerve;

/* What has just befallen a unit. */
#define AC_SG_BEFALLEN                                                                                                 \
  AcSgMotivation motivation;                                                                                           \
  bool first_suppression;                                                                                              \
  int casualties, survivors;                                                                                           \
  bool leader_hit, bombarded;                                                                                          \
  int untreated;                                                                                                       \
  bool abandoned_wounded

/* ac_sg_under_fire_ruling gives AcSgNerve, and rolls nothing if no test is due. */
typedef struct
{
  AC_SG_TESTED;
  AcSgConfidence confidence;
  bool lone;
  AC_SG_BEFALLEN;
} AcSgUnderFireFacts;

#define AC_SG_NO_TEST (-1)
int ac_sg_threat (const AcSgUnderFireFacts *facts);

extern const AcRulingType ac_sg_reaction_ruling, ac_sg_confidence_ruling, ac_sg_under_fire_ruling,
    ac_sg_in_position_ruling, ac_sg_clear_suppression_ruling;

typedef struct
{
  AC_SG_TESTED;
  bool seeks_cover; /* It goes on to the second test even if it passes the first. */
} AcSgIpReactionFacts;

typedef enum
{
  AC_SG_CARRIES_ON,
  AC_SG_COVER_BEFORE_FIRE,
  AC_SG_COVER_AFTER_FIRE
} AcSgReaction;

typedef struct
{
  AcSgReaction reaction;
} AcSgIpReaction;

extern const AcRulingType ac_sg_ip_reaction_ruling;
