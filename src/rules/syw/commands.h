/* The system's commands, with the arguments that hand-built forms and the staff fill in. */
#pragma once

#include "rules/syw/battle.h"

/* Setting up, and the umpire's corrections. */

typedef struct
{
  int columns;
  GArray *squares; /* AcSywSquare */
} AcSywGridArgs;

typedef struct
{
  AcId side, brigade; /* Adding takes the first, and editing the second. */
  char *name;
  int seniority; /* Its place in the list, from 1. */
  bool contingent;
  GArray *regiments; /* AcSywRegiment */
  int casualties, tired;
} AcSywBrigadeArgs;

typedef struct
{
  AcId side;
  bool contingent;
  char *name; /* Empty to have none. */
  int rating;
  int guns;
} AcSywChiefArgs;

typedef struct
{
  AcId side;
  int will;
  bool staffed;
} AcSywPowerArgs;

/* One army as it is to be. */
typedef struct
{
  AcId unit; /* None for a new one. */
  char *name;
  int square;
  GArray *brigades; /* AcId. An army with none is disbanded. */
  int guns;
  bool pontoons;
  bool chief; /* The side's commander-in-chief leads it. A contingent's goes with its brigades. */
} AcSywArmyPlan;

typedef struct
{
  AcId side;
  int square;     /* For reorganising. */
  GArray *armies; /* AcSywArmyPlan */
} AcSywOrganiseArgs;

typedef struct
{
  AcId side;
  GArray *squares; /* int */
} AcSywObjectivesArgs;

extern const AcRecord ac_syw_army_plan_record;
extern const AcCommand ac_syw_settings, ac_syw_edit_grid, ac_syw_name_sides, ac_syw_edit_power, ac_syw_sample_force,
    ac_syw_add_brigade, ac_syw_edit_brigade, ac_syw_remove_brigade, ac_syw_appoint_chief, ac_syw_organise,
    ac_syw_place_objectives, ac_syw_begin_war, ac_syw_correct_square, ac_syw_make_peace, ac_syw_edit_roll_off;

/* The players' choices. */

typedef struct
{
  AcId unit;
  GArray *efforts;
  AcSywPosture posture;
  AcSywIntent on_meeting;
  bool confirm_works;
  bool by_staff;
} AcSywOrderArgs;

typedef struct
{
  AcId unit;
  bool flip, resupply;
  GArray *recruits; /* AcSywRecruits */
  bool last_point;  /* The player knows that spending it loses the war. */
} AcSywWorksArgs;

typedef struct
{
  AcId unit;
  AcSywIntent intent;
  AcId target; /* A foe. */
  int withdraw_to;
} AcSywMeetArgs;

typedef struct
{
  AcId unit;
  bool leads;
  GArray *lends; /* AcId */
} AcSywRoleArgs;

extern const AcCommand ac_syw_order, ac_syw_choose_works, ac_syw_reorganise, ac_syw_meet, ac_syw_take_role;

/* The umpire's steps, in order; and all of them in one click. */
extern const AcCommand ac_syw_test_efforts, ac_syw_send_scouts, ac_syw_march, ac_syw_do_works, ac_syw_end_regrouping,
    ac_syw_roll_contacts, ac_syw_draw_up, ac_syw_end_turn, ac_syw_resolve;

/* Battles. */

typedef struct
{
  AcId brigade;
  int integrity_lost;
  bool commander_fell;
  bool absent; /* A support that never arrived. */
} AcSywLoss;

typedef struct
{
  AcId battle;
  AcId winner;    /* None for a draw. */
  GArray *losses; /* AcSywLoss */
  bool north_general_fell, south_general_fell;
  int retreat_to; /* 0 to leave it to the loser's staff. */
} AcSywResultArgs;

typedef struct
{
  AcId battle;
  GArray *brigades; /* AcId */
} AcSywCallArgs;

typedef struct
{
  AcId battle;
} AcSywRollOffArgs;

extern const AcRecord ac_syw_loss_record;
extern const AcCommand ac_syw_call_support, ac_syw_enter_result, ac_syw_roll_off;
