/* Units, and what other sides believe of them. */
#pragma once

#include "model/campaign.h"

typedef enum
{
  AC_SYMBOL_INFANTRY,
  AC_SYMBOL_MOTORISED_INFANTRY,
  AC_SYMBOL_MECHANISED_INFANTRY,
  AC_SYMBOL_AIRBORNE,
  AC_SYMBOL_MOUNTAIN,
  AC_SYMBOL_MARINE,
  AC_SYMBOL_BICYCLE,
  AC_SYMBOL_MACHINE_GUN,
  AC_SYMBOL_CAVALRY,
  AC_SYMBOL_ARMOURED_RECON,
  AC_SYMBOL_ARMOUR,
  AC_SYMBOL_ASSAULT_GUN,
  AC_SYMBOL_TANK_DESTROYER,
  AC_SYMBOL_ANTI_TANK,
  AC_SYMBOL_ARTILLERY,
  AC_SYMBOL_SELF_PROPELLED_ARTILLERY,
  AC_SYMBOL_ROCKET_ARTILLERY,
  AC_SYMBOL_MORTAR,
  AC_SYMBOL_ANTI_AIRCRAFT,
  AC_SYMBOL_ENGINEER,
  AC_SYMBOL_BRIDGING,
  AC_SYMBOL_SIGNALS,
  AC_SYMBOL_HEADQUARTERS,
  AC_SYMBOL_SUPPLY,
  AC_SYMBOL_TRANSPORT,
  AC_SYMBOL_MEDICAL,
  AC_SYMBOL_PARTISAN,
  AC_SYMBOL_BLOCK,
  AC_SYMBOL_UNKNOWN,
} AcSymbol;

typedef enum
{
  AC_SIZE_NONE,
  AC_SIZE_TEAM,
  AC_SIZE_SQUAD,
  AC_SIZE_SECTION,
  AC_SIZE_PLATOON,
  AC_SIZE_COMPANY,
  AC_SIZE_BATTALION,
  AC_SIZE_REGIMENT,
  AC_SIZE_BRIGADE,
  AC_SIZE_DIVISION,
  AC_SIZE_CORPS,
  AC_SIZE_ARMY,
} AcSize;

#define AC_MAX_STRENGTH 10000000
#define AC_MAX_DEPTH 24 /* Of formations within formations. */

/* Where a unit was, and when. */
typedef struct
{
  AcPoint at;
  int turn;
  int time;
} AcFootprint;

/* A formation only groups other units. The rest are elements, which stand on the map. */
typedef struct
{
  AcEntity entity;
  char *name;
  AcId parent;
  bool formation;
  AcSymbol symbol;
  AcSize size;
  AcPoint at;
  int strength;
  int full_strength;
  GArray *trail; /* AcFootprint, oldest first, ending where it stands. */
  char *notes;
} AcUnit;

/* A dated belief about the enemy, owned by the side that holds it. It may be wrong. */
typedef struct
{
  AcEntity entity;
  AcPoint at;
  int turn;
  int time;
  AcId enemy;
  AcSymbol symbol;
  char *text;
  char *source;      /* A message: who says so. */
  GArray *observers; /* AcId: the units that know of it. If there are none, the whole side does. */
  AcId subject;      /* The true unit, which only the referee may know. */
} AcReport;

extern const AcKind ac_unit_kind, ac_report_kind;
extern const AcField ac_unit_item; /* For a list of units, which forgets those that go. */
extern const AcChoice ac_symbol_choices[], ac_size_choices[];

const AcUnit *ac_unit (const AcWorld *world, AcId id);
bool ac_unit_is_on_map (const AcWorld *world, const AcUnit *unit);

/* Negative if the unit's strength is not kept. */
int ac_unit_strength_percent (const AcUnit *unit);

/* Whether it is from before last turn. */
bool ac_report_is_stale (const AcWorld *world, const AcReport *report);

/* A message: its type, if that is known, and its text. It may be empty. */
char *ac_report_gist (const AcReport *report);

/* In the reader's language: that, its source, and whether it is stale. */
char *ac_report_summary (const AcWorld *world, const AcReport *report);
