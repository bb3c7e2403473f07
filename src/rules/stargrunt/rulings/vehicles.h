/* Fire at a vehicle, and what becomes of those inside. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"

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
