/* The terms of Stargrunt II and Thomas Barclay's house rules for it. A die is its number of faces, and 0 is none.
 * A roll must exceed its target. Ranges are in metres, at ten to the inch. */
#pragma once

#include "umpire/system.h"

#define AC_SG_METRES_AN_INCH 10
#define AC_SG_MAX_RANGE 100000
#define AC_SG_BANDS 5 /* Of range: a D4 in the first, and a D12 in the last. */
#define AC_SG_MAX_SUPPRESSION 3
#define AC_SG_MAX_FIGURES 20
#define AC_SG_MAX_CLASS 5 /* Of a weapon's size, and of a vehicle's size and armour. */
#define AC_SG_MAX_TIMES 10
#define AC_SG_MAX_THREAT 30

typedef enum
{
  AC_SG_UNTRAINED,
  AC_SG_GREEN,
  AC_SG_REGULAR,
  AC_SG_VETERAN,
  AC_SG_ELITE
} AcSgQuality;

typedef enum
{
  AC_SG_CONFIDENT,
  AC_SG_STEADY,
  AC_SG_SHAKEN,
  AC_SG_BROKEN,
  AC_SG_ROUTED
} AcSgConfidence;

typedef enum
{
  AC_SG_LOW_MOTIVATION,
  AC_SG_MEDIUM_MOTIVATION,
  AC_SG_HIGH_MOTIVATION
} AcSgMotivation;

/* Each is also its number of shifts. */
typedef enum
{
  AC_SG_NO_COVER,
  AC_SG_SOFT_COVER,
  AC_SG_HARD_COVER
} AcSgCover;

typedef enum
{
  AC_SG_NO_WORKS,
  AC_SG_OPEN_WORKS,
  AC_SG_ROOFED_WORKS
} AcSgWorks; /* A fighting position. */

typedef enum
{
  AC_SG_FAILURE,
  AC_SG_MINOR_SUCCESS,
  AC_SG_MAJOR_SUCCESS
} AcSgSuccess;

typedef enum
{
  AC_SG_FAST,
  AC_SG_SLOW
} AcSgPace;

typedef enum
{
  AC_SG_WEAPON_READY,
  AC_SG_WEAPON_JAMMED,
  AC_SG_WEAPON_BROKEN,
  AC_SG_WEAPON_EXHAUSTED /* Only as a result: it has no die left for this turn. */
} AcSgWeaponState;

typedef enum
{
  AC_SG_UNHARMED,
  AC_SG_IMMOBILISED, /* No roll gives it; the referee may. */
  AC_SG_DISABLED,
  AC_SG_DESTROYED
} AcSgDamage;

typedef enum
{
  AC_SG_UNHURT,
  AC_SG_WOUNDED,
  AC_SG_DEAD
} AcSgFate;

extern const AcChoice ac_sg_quality_choices[], ac_sg_confidence_choices[], ac_sg_motivation_choices[],
    ac_sg_cover_choices[], ac_sg_works_choices[], ac_sg_success_choices[], ac_sg_pace_choices[],
    ac_sg_weapon_state_choices[], ac_sg_damage_choices[], ac_sg_fate_choices[];

extern const AcChoice ac_sg_die_choices[], ac_sg_optional_die_choices[];
#define AC_SG_DIE(Type, member, text, first, ...)                                                                      \
  AC_INT (Type, member, text, 4, 12, .choices = ac_sg_die_choices, .initial = (first), __VA_ARGS__)
#define AC_SG_OPTIONAL_DIE(Type, member, text, ...)                                                                    \
  AC_INT (Type, member, text, 0, 12, .choices = ac_sg_optional_die_choices, __VA_ARGS__)

/* Who takes a test. */
#define AC_SG_TESTED                                                                                                   \
  AcSgQuality quality;                                                                                                 \
  int leadership

/* Whom fire or a search is aimed at. */
#define AC_SG_TARGETED                                                                                                 \
  int range_m;                                                                                                         \
  AcSgCover cover;                                                                                                     \
  AcSgWorks works;                                                                                                     \
  bool from_above;                                                                                                     \
  bool in_position

typedef struct
{
  bool passed;
} AcSgPassed;

/* Lists every ruling. */
extern const AcModule ac_sg_rulings_module;
