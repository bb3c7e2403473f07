/* How the war stands: its phase and options, the two powers, and who holds what. */
#pragma once

#include "rules/syw/grid.h"

#define AC_SYW_MAX_WILL 100000

/* The steps of a turn, in order. Sides know only the phase, since a step that is skipped would tell them something. */
typedef enum
{
  AC_SYW_STEP_SETUP,
  AC_SYW_STEP_EFFORTS, /* Orders are being written. */
  AC_SYW_STEP_SCOUTING,
  AC_SYW_STEP_MARCHES,
  AC_SYW_STEP_WORKS, /* Flips, resupply and reinforcement. */
  AC_SYW_STEP_REGROUPING,
  AC_SYW_STEP_CONTACTS,
  AC_SYW_STEP_DRAWING_UP,
  AC_SYW_STEP_RECKONING, /* Once the battles have been fought. */
} AcSywStep;

typedef enum
{
  AC_SYW_PHASE_SETUP,
  AC_SYW_PHASE_ORDERS,
  AC_SYW_PHASE_UNDER_WAY,
} AcSywPhase;

/* Where the rules can be read in two ways. False is the usual reading of each. */
typedef struct
{
  bool capture_in_passing;
  bool double_capitals;
  bool double_baselines;
  bool pulses_as_ordered;
  bool pass_through;
  bool deduct_screen;
  bool tire_each_turn;
  bool lone_army_splits;
  bool beaten_stay;
  bool open_will;
} AcSywOptions;

typedef struct
{
  AcEntity entity;
  AcSywPhase phase;
  AcSywStep step;
  int pulse; /* The next movement pulse, from 1. */
  AcSywOptions options;
  GArray *occupied; /* int: home squares that the enemy holds. */
  AcId winner;      /* Once the campaign is finished; none after a draw. */
} AcSywWar;

/* What a side's scouts made of one square this turn. */
typedef struct
{
  AcId unit;
  int square;
  unsigned outcome; /* AcSywOutcome */
  int modifier;
} AcSywPatrol;

/* One of the two sides at war. Its entity's `side` says which. */
typedef struct
{
  AcEntity entity;
  AcSywLand end;
  int will;
  GArray *past_will;  /* int: at the start of each turn so far. */
  GArray *shown_will; /* The same and then `will`, for everybody to read; empty until the peace, unless the options say
                         so. */
  bool staffed;       /* The staff writes any orders that are missing. */
  bool deployed;
  GArray *patrols; /* AcSywPatrol */
} AcSywPower;

/* Until it is first taken, a player's objective is of the secret kind, and belongs to that side. */
typedef struct
{
  AcEntity entity;
  int square;
  int value;      /* 0 until it is rolled. */
  AcId placed_by; /* None for the umpire's. */
  AcId holder;    /* In a border square. */
} AcSywObjective;

/* The table maps that are turned round, as its owner believes. The one with no owner is the truth. */
typedef struct
{
  AcEntity entity;
  GArray *squares;
} AcSywFlips;

extern const AcKind ac_syw_war_kind, ac_syw_power_kind, ac_syw_objective_kind, ac_syw_secret_objective_kind,
    ac_syw_flips_kind;
extern const AcField ac_syw_option_fields[];
extern const AcRecord ac_syw_options_record, ac_syw_patrol_record;

const AcSywWar *ac_syw_war (const AcWorld *world);
AcSywWar *ac_syw_edit_war (AcWorld *fork);

/* Each gives NULL if there is none. */
const AcSywPower *ac_syw_power (const AcWorld *world, AcId side);
const AcSywPower *ac_syw_power_at (const AcWorld *world, AcSywLand end);

/* AC_NO_ID if there is none. */
AcId ac_syw_side_at (const AcWorld *world, AcSywLand end);
AcId ac_syw_enemy (const AcWorld *world, AcId side);
/* The side at one end of the map, or else the end itself, or the border. */
const char *ac_syw_land_name (const AcWorld *world, AcSywLand land);

/* Refuses a side that is not one of the two powers. */
bool ac_syw_check_power (const AcWorld *world, AcId side, GError **error);

/* The side whose home a square is, or that occupies it; AC_NO_ID for the border, which is friendly to both. */
AcId ac_syw_holder (const AcWorld *world, int square);
bool ac_syw_is_occupied (const AcWorld *world, int square);
bool ac_syw_is_friendly (const AcWorld *world, AcId side, int square);

/* As `audience` believes; the referee knows. */
bool ac_syw_is_flipped (const AcWorld *world, AcId audience, int square);
void ac_syw_set_flipped (AcWorld *fork, AcId audience, int square, bool flipped);

/* A side's National Will at the start of each turn and now, as int; empty if the view may not know. */
GArray *ac_syw_will_curve (const AcView *view, AcId side);
