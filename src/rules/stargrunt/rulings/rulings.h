/* Every ruling of Stargrunt II and Thomas Barclay's house rules for it. A die is its number of faces, and 0 is none.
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

/* The die ladder. */

extern const AcChoice ac_sg_die_choices[], ac_sg_optional_die_choices[];
#define AC_SG_DIE(Type, member, text, first, ...)                                                                      \
  AC_INT (Type, member, text, 4, 12, .choices = ac_sg_die_choices, .initial = (first), __VA_ARGS__)
#define AC_SG_OPTIONAL_DIE(Type, member, text, ...)                                                                    \
  AC_INT (Type, member, text, 0, 12, .choices = ac_sg_optional_die_choices, __VA_ARGS__)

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

/* Tests of nerve. Those with no result of their own give AcSgPassed. */

typedef struct
{
  AC_SG_TESTED;
  int threat;
} AcSgReactionFacts;

/* For clearing suppression, snap fire, overwatch (a pass fires first) and the involuntary trigger (a pass holds fire;
 * Regulars and better pass without a roll). */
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
    ac_sg_in_position_ruling, ac_sg_clear_suppression_ruling, ac_sg_snap_fire_ruling, ac_sg_overwatch_ruling,
    ac_sg_trigger_ruling;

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

/* Movement. */

typedef struct
{
  int move_die;
  AcSgPace pace; /* A plain combat move ignores it. */
  bool summed;
} AcSgMoveFacts;

typedef struct
{
  int inches;
  int hiding_shifts;
} AcSgMove;

/* ac_sg_mobility_ruling gives AcSgMobility. */
typedef struct
{
  int move_die; /* What its armour and load would give it. */
  bool independent, powered;
} AcSgMobilityFacts;

typedef struct
{
  int move_die; /* Also its normal move, in inches. */
} AcSgMobility;

int ac_sg_sniper_move_die (const AcSgMobilityFacts *facts);

typedef struct
{
  AcSgQuality quality;
  int cover; /* In shifts. */
  AcSgQuality observer_quality;
  int range_m; /* To the destination. */
} AcSgSniperMoveFacts;

typedef struct
{
  int sniper_die, observer_die; /* The observer's is 0 beyond five bands. */
  bool hidden;
} AcSgSniperMove;

/* Before cover; 0 beyond five bands. The best observer is the one with the largest. */
int ac_sg_observer_die (AcSgQuality quality, int range_m);

/* ac_sg_detection_ruling gives AcSgPassed: whether a hidden unit is spotted. */
typedef struct
{
  AcSgQuality quality;
  int sensor_die;
  AC_SG_TARGETED;
  int hiding_shifts;
} AcSgDetectionFacts;

extern const AcRulingType ac_sg_combat_move_ruling, ac_sg_stealth_move_ruling, ac_sg_mobility_ruling,
    ac_sg_sniper_move_ruling, ac_sg_detection_ruling;

/* Fire at infantry. */

typedef struct
{
  AcSgQuality quality;
  int firepower_die, support_die, second_support_die;
  int firepower_roll; /* If sustained fire has rolled that die already. */
  bool heavy;         /* A heavy weapon's band is 12 inches. */
  AC_SG_TARGETED;
} AcSgFireFacts;

typedef struct
{
  AcSgSuccess success; /* A minor one suppresses; a major one may hit too. */
  int score, range_die;
} AcSgFire;

typedef struct
{
  int score, range_die;
} AcSgHitsFacts;

typedef struct
{
  int hits;
} AcSgHits;

typedef struct
{
  int impact_die, impact_times, armour_die;
  int cover;   /* In shifts. */
  int figures; /* Among whom it falls at random. */
  bool summed;
} AcSgWoundFacts;

typedef struct
{
  AcSgFate fate;
  int figure; /* The leader is the first. */
} AcSgWound;

typedef struct
{
  int firepower_die;
  int shot; /* Of this turn, from 1. */
} AcSgSustainedFacts;

typedef struct
{
  int die, roll;
  AcSgWeaponState weapon;
} AcSgSustained;

/* 0 once it would fall below a D4. */
int ac_sg_sustained_die (int firepower_die, int shot);

extern const AcRulingType ac_sg_fire_ruling, ac_sg_hits_ruling, ac_sg_wound_ruling, ac_sg_sustained_fire_ruling;

/* Snipers. The spot gives AcSgPassed. */

typedef struct
{
  AcSgQuality quality;
  int sensor_die;
  bool by_spotter; /* The dice are then his, but the range band is still the sniper's. */
  AcSgQuality spotter_quality;
  AC_SG_TARGETED;
} AcSgSpotFacts;

typedef struct
{
  AcSgQuality quality;
  int firepower_die;
  bool spotted;
  bool alone; /* With no fit spotter. */
  AC_SG_TARGETED;
} AcSgSniperShotFacts;

typedef enum
{
  AC_SG_SNIPER_MISSES,
  AC_SG_HITS_AT_RANDOM,
  AC_SG_HITS_CHOSEN,
  AC_SG_SNIPER_OUT_OF_RANGE
} AcSgSniperHit;

typedef struct
{
  AcSgSniperHit hit;
  bool revealed;
} AcSgSniperShot;

extern const AcRulingType ac_sg_sniper_spot_ruling, ac_sg_sniper_shot_ruling;

/* Vehicles. */

typedef enum
{
  AC_SG_MOUNTED,
  AC_SG_HAND_HELD,
  AC_SG_SNIPING
} AcSgMount;

/* The band in metres against a target of some size. */
int ac_sg_mount_band_metres (AcSgMount mount, AcSgQuality quality, int target_size);

/* ac_sg_heavy_fire_ruling gives AcSgOpposed. */
typedef struct
{
  AcSgQuality quality;
  int control_die;
  int control_roll; /* If sustained fire has rolled that die already. */
  AcSgMount mount;
  int target_size;
  AC_SG_TARGETED;
} AcSgHeavyFireFacts;

typedef struct
{
  int impact_die, impact_times;
  int armour; /* Its class: so many D12, or a D6 for none. */
  bool major, summed;
} AcSgImpactFacts;

typedef struct
{
  AcSgDamage damage;
} AcSgImpact;

/* A die times a number, or so many summed. */
typedef struct
{
  int die, times;
} AcSgMultiple;

AcSgMultiple ac_sg_impact_dice (const AcSgImpactFacts *facts);
AcSgMultiple ac_sg_armour_dice (int armour);
AcSgDamage ac_sg_damage (int impact, int armour);

typedef struct
{
  int weapon_size;
  bool major, destroyed;
  int armour_die;
} AcSgEscapeFacts;

typedef struct
{
  int target;
  AcSgFate fate;
} AcSgEscape;

typedef struct
{
  AC_SG_TESTED;
  AcSgConfidence confidence;
  int casualty_threat;
  bool infantry_trained;
} AcSgBailOutFacts;

typedef struct
{
  AcSgQuality quality;
  AcSgConfidence confidence;
} AcSgBailOut;

extern const AcRulingType ac_sg_heavy_fire_ruling, ac_sg_impact_ruling, ac_sg_crew_escape_ruling, ac_sg_bail_out_ruling;

/* Close assault. */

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

/* Lists them all. */
extern const AcModule ac_sg_rulings_module;
