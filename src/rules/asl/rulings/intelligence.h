/* How well a side knows the enemy's strength, and what it is told as a result. */
#pragma once

#include "rules/asl/rulings/recon.h"

typedef enum
{
  AC_EXACT,
  AC_WITHIN_5,
  AC_WITHIN_10,
  AC_WITHIN_25,
  AC_WITHIN_50,
  AC_WITHIN_100,
  AC_WRONG
} AcAccuracy;

typedef enum
{
  AC_VEHICLES_UNKNOWN,
  AC_VEHICLES_PRESENCE,
  AC_VEHICLES_TYPES
} AcVehicleNews;

typedef struct
{
  AcAccuracy accuracy;
  int least_margin;
  int error_percent;
  AcVehicleNews vehicles;
} AcAccuracyRow;

typedef struct
{
  int strategy;
  AcRecon recon;
  int modifier;
} AcIntelligenceFacts;

typedef struct
{
  AcAccuracy accuracy;
  AcVehicleNews vehicles;
  int margin;
} AcIntelligence;

typedef struct
{
  int strength, vehicles;
  AcAccuracy accuracy;
} AcEstimateFacts;

typedef struct
{
  int strength, vehicles;
} AcEstimate;

extern const AcChoice ac_accuracy_choices[];
extern const AcKind ac_accuracy_table;
extern const AcRulingType ac_intelligence_ruling, ac_estimate_ruling;

/* One row better, as after a day of combat. */
AcIntelligence ac_intelligence_improve (const AcWorld *tables, AcIntelligence known);
