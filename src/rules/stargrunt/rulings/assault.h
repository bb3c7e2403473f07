/* Close assault: the charge, standing firm, final fire and close combat. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

/* ac_sg_charge_ruling gives AcSgPassed. */
typedef struct
{
  AC_SG_TESTED;
  AcSgConfidence confidence;
  bool against_works;
} AcSgChargeFacts;

typedef enum
{
  AC_SG_CLOSE_ASSAULT,
  AC_SG_OVERRUN,
  AC_SG_APPROACHING_AFV
} AcSgMenace;

extern const AcChoice ac_sg_menace_choices[];

/* ac_sg_stand_ruling gives AcSgNerve. */
typedef struct
{
  AC_SG_TESTED;
  AcSgConfidence confidence;
  AcSgMenace menace;
  int threat; /* The odds, rounded down; or the referee's figure for a vehicle. */
  bool in_works, in_position;
  bool floor_on_total; /* The least of 1 is on leadership and threat together. */
  bool lone;
} AcSgStandFacts;

/* ac_sg_final_fire_ruling gives AcSgPassed. */
typedef struct
{
  AC_SG_TESTED;
  int suppression;
  bool by_the_book; /* Suppressed troops may test to fire. */
} AcSgFinalFireFacts;

typedef struct
{
  AcSgQuality attacker_quality, defender_quality;
  bool attacker_powered, defender_powered;
  bool first_round, in_cover, in_works;
  int suppression;
} AcSgMeleeFacts;

typedef enum
{
  AC_SG_NEITHER_FALLS,
  AC_SG_ATTACKER_FALLS,
  AC_SG_DEFENDER_FALLS
} AcSgFall;

/* One pair of figures. */
typedef struct
{
  int attacker_die, defender_die;
  AcSgFall falls;
  AcSgFate fate; /* One who falls unhurt is stunned. */
} AcSgMelee;

extern const AcRulingType ac_sg_charge_ruling, ac_sg_stand_ruling, ac_sg_final_fire_ruling, ac_sg_melee_ruling;
