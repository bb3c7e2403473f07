/* What Stargrunt keeps beside each unit. Dice are numbers of faces, and distances are metres. */
#pragma once

#include "rules/stargrunt/options.h"
#include "rules/stargrunt/rulings/nerve.h"
#include "rules/stargrunt/rulings/terms.h"

#define AC_SG_ACTIONS 2
#define AC_SG_MAX_ELEMENTS 6

typedef enum
{
  AC_SG_SQUAD,
  AC_SG_VEHICLE,
  AC_SG_SNIPER_TEAM
} AcSgType;

typedef enum
{
  AC_SG_SMALL_ARMS,   /* Carried by every fit figure that serves no other weapon. */
  AC_SG_SUPPORT,      /* It adds its die to the squad's fire, or fires alone. */
  AC_SG_HEAVY_WEAPON, /* Its firepower die is its fire control. */
  AC_SG_SNIPER_RIFLE  /* In a squad, its bearer is a marksman. */
} AcSgArm;

/* A weapon, or the squad's rifles together: what can go on overwatch by itself. */
typedef struct
{
  char *name;
  AcSgArm arm;
  double firepower;  /* Small arms: of each figure. */
  int firepower_die; /* The rest. */
  int impact_die, impact_times;
  int size;       /* Its class, against a vehicle's occupants. */
  bool automatic; /* It can keep up sustained fire. */
  AcSgWeaponState state;
  bool overwatch;
  int shots; /* This turn. */
} AcSgElement;

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcSgType type;
  int figures; /* Fit to fight; for a vehicle, its crew. A sniper team of two has a spotter. */
  int wounded, dead;
  int untreated;  /* Of the wounded. */
  int armour_die; /* Personal; D10 and D12 are powered. */
  int move_die;   /* Also its normal move, in inches. See ac_sg_move_die. */
  int sensor_die;
  AcSgQuality quality;
  int leadership;
  AcSgMotivation motivation;
  AcSgConfidence confidence;
  GArray *elements; /* AcSgElement */
  bool technician;  /* It can repair a broken weapon. */

  int vehicle_armour, vehicle_size;
  bool infantry_trained; /* Its crew keep their quality on foot. */
  AcSgDamage damage;
  int struck_size;   /* Of the weapon that knocked it out, */
  bool struck_major; /* and whether with a major hit. */
  bool bailed_out;   /* It is a crew on foot, */
  bool demoted;      /* and is one quality lower for it. */

  AcSgQuality spotter_quality;
  int spotter_sensor_die;
  AcId picked; /* The unit in which a sniper has picked a figure, for one shot in this activation. */

  int suppression;
  bool was_suppressed; /* At any time in this battle. */
  int fired_on;        /* The last turn in which it was. A Broken unit only returns fire. */
  bool panicked;
  bool in_position;
  AcSgCover cover;
  AcSgWorks works;

  bool hidden;
  GArray *dummies;   /* AcPoint */
  int hiding_shifts; /* From a stealthy move, until it next activates. */

  bool activated; /* Its activation has begun this turn, */
  int actions;    /* and this many are left. */
  bool watching;  /* It set overwatch in this activation, which limits what may follow. */
  bool together;  /* Its elements are on overwatch as one. */
  int beat;       /* Its rulings this turn. */
} AcSgTroops;

extern const AcKind ac_sg_troops_kind;
extern const AcRecord ac_sg_element_record;
extern const AcChoice ac_sg_type_choices[], ac_sg_arm_choices[];

/* NULL for a formation, or for a unit that the view does not hold. */
const AcSgTroops *ac_sg_troops (const AcWorld *world, AcId unit);
AcSgTroops *ac_sg_edit_troops (AcWorld *fork, AcId unit);
const char *ac_sg_name (const AcWorld *world, AcId unit);

/* Elements count from 1. NULL if there is no such. */
const AcSgElement *ac_sg_element (const AcSgTroops *troops, int number);
AcSgElement *ac_sg_edit_element (AcWorld *fork, AcId unit, int number);

/* It is on the table with someone fit to fight, and is no wreck. */
bool ac_sg_is_fighting (const AcWorld *world, const AcSgTroops *troops);

/* A sniper team or a single figure on foot, which has no confidence level. */
bool ac_sg_is_lone (const AcSgTroops *troops);
bool ac_sg_is_powered (const AcSgTroops *troops);
bool ac_sg_has_spotter (const AcSgTroops *troops);

/* How many figures fire the small arms. */
int ac_sg_riflemen (const AcSgTroops *troops);

/* Its fighting position, if that rule is in play; and its cover, in which one is otherwise just hard cover. */
AcSgWorks ac_sg_works (const AcWorld *world, const AcSgTroops *troops);
AcSgCover ac_sg_cover (const AcWorld *world, const AcSgTroops *troops);

/* With sniper mobility, if that is in play. */
int ac_sg_move_die (const AcWorld *world, const AcSgTroops *troops);

int ac_sg_metres (AcPoint one, AcPoint other);

/* Between two units on the table, or 0 if either is off it. */
int ac_sg_range (const AcWorld *world, AcId unit, AcId other);

/* "17″" or "8.5″". */
char *ac_sg_inches_text (int metres);

/* For ac_rule. Each call gives fresh dice. */
AcAbout ac_sg_about (AcUmpire *umpire, AcId subject);

void ac_sg_end_overwatch (AcWorld *fork, AcId unit);

/* One more marker, up to three, which ends its overwatch. True if it is the unit's first of the battle. */
bool ac_sg_suppress (AcUmpire *umpire, AcId unit);

/* The result of a confidence test: a new level, or for a lone figure suppression or panic. */
void ac_sg_apply_nerve (AcUmpire *umpire, AcId unit, AcSgNerve nerve);

/* Its figures go on the table, and its dummies come off. */
void ac_sg_reveal (AcUmpire *umpire, AcId unit);
