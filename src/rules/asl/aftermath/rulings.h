/* The rulings that follow a battle. */
#pragma once

#include "rules/asl/careers/careers.h"
#include "rules/asl/force.h"
#include "rules/asl/terms.h"
#include "umpire/ruling.h"

/* How a side came out of a battle, in CVP. */
typedef struct
{
  int start, lost;
  int exited_own, exited_far; /* Off its own edge, and off the enemy's. */
} AcScore;

typedef struct
{
  AcPosture posture;
  AcTerms terms; /* With no clauses, those of the posture. */
  bool has_feature;
  int start_cvp, lost_cvp, exited_own, exited_far;
  int enemy_start_cvp, enemy_lost_cvp, enemy_exited_far;
} AcVictoryFacts;

typedef struct
{
  bool victory;
} AcVictory;

bool ac_terms_are_met (const AcWorld *tables, const AcVictoryFacts *facts);

typedef struct
{
  int original_cvp, cvp_on_map, ordered_exits;
  double squads_lost;
  int weapons_lost;
} AcRecoveryFacts;

typedef struct
{
  bool held_field;
  bool in_good_order; /* It gets back half, and not a quarter. */
  int half_squads_returned, weapons_repaired;
} AcRecovery;

bool ac_holds_field (int original_cvp, int cvp_on_map);

/* Of one type of equipment. */
int ac_repairs (bool in_good_order, int lost);

typedef struct
{
  char *counter;
  int own, attached, lost;
} AcSharingFacts;

typedef struct
{
  int attached_lost;
} AcSharing;

/* The share of `lost` that falls on `some` out of `all`: the nearest whole number, and the greater on a tie. */
int ac_share_of_losses (int lost, int some, int all);

/* For a wounded leader and a disputed weapon. */
typedef struct
{
  char *counter;
} AcTossFacts;

typedef struct
{
  bool kept;
} AcToss;

typedef struct
{
  int elr;
  bool heavy_losses, victory;
  int days_in_combat;
} AcElrFacts;

typedef struct
{
  int elr;
} AcElr;

typedef struct
{
  double squads;
  int leaders;
  int enemy_eliminated_percent;
} AcHardeningFacts;

typedef struct
{
  int percent, squads, leaders;
} AcHardening;

typedef struct
{
  double establishment, present;
  int carried_percent;
} AcReplacementFacts;

typedef struct
{
  double arrive;
  int carried_percent;
} AcReplacements;

AcReplacements ac_replacements_due (const AcReplacementFacts *facts);

typedef struct
{
  GArray *lost; /* char *: a grade for each leader lost. */
} AcLeaderDrawFacts;

typedef struct
{
  int drawn; /* Counting from 1. */
} AcLeaderDraw;

typedef struct
{
  int loss_percent;
} AcExposureFacts;

typedef struct
{
  AcFate fate;
} AcExposure;

extern const AcRulingType ac_victory_ruling, ac_recovery_ruling, ac_sharing_ruling, ac_wounded_leader_ruling,
    ac_disputed_ruling, ac_elr_ruling, ac_hardening_ruling, ac_replacement_ruling, ac_leader_draw_ruling,
    ac_exposure_ruling;
