/* The die ladder, opposed rolls, range bands and cover. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

typedef struct
{
  int die, opposing_die;
} AcSgDice;

int ac_sg_quality_die (AcSgQuality quality);

/* A closed shift stops at D4 and D12. An open one passes the excess to the opponent's die, reversed. */
int ac_sg_shift (int die, int shifts);
AcSgDice ac_sg_shift_open (AcSgDice dice, int shifts);

/* The smallest die that holds a squad's total firepower. */
int ac_sg_firepower_die (int firepower);

/* A small-arms band in metres, and which one a range is in, from 1. */
int ac_sg_band_metres (AcSgQuality quality, bool sniper);
int ac_sg_band (int range_m, int band_m);

/* A range as a message, so that each reader gets their own decimal sign. */
char *ac_sg_inches_message (int metres);

/* A heavy weapon's band grows with the size of its target, which is 1 for infantry. */
int ac_sg_heavy_band_metres (int target_size);

/* For a band, with the shifts of cover and position; 0 if that is past a D12, and there is no shot. */
int ac_sg_range_die (int band, int shifts);

/* The shifts that cover gives. A fighting position takes the place of any other. */
int ac_sg_cover_shifts (AcSgCover cover, AcSgWorks works, bool from_above);

/* ac_sg_shift_ruling gives AcSgDice. */
typedef struct
{
  int die, shifts;
  bool open;
  int opposing_die;
} AcSgShiftFacts;

typedef struct
{
  int die, second_die, third_die, opposing_die;
} AcSgOpposedFacts;

typedef struct
{
  AcSgSuccess success;
} AcSgOpposed;

typedef struct
{
  AcSgQuality quality;
  bool sniper;
  AC_SG_TARGETED;
} AcSgRangeFacts;

typedef struct
{
  int band;
  int die; /* 0 if there is no shot. */
} AcSgRange;

/* ac_sg_cover_ruling */
typedef struct
{
  AcSgCover cover;
  AcSgWorks works;
  bool from_above;
} AcSgCoverFacts;

typedef struct
{
  int shifts;
} AcSgShifts;

extern const AcRulingType ac_sg_shift_ruling, ac_sg_opposed_ruling, ac_sg_range_ruling, ac_sg_cover_ruling;
