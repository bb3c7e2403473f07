/* Sightings: how they are made and told, and how the referee doctors them. */
#pragma once

#include "umpire/system.h"

/* The arguments of report.plant and report.edit. */
typedef struct
{
  AcId report, side, enemy, observer;
  AcPoint at;
  AcSymbol symbol;
  char *text, *source;
  int turn, date, time;
} AcReportArgs;

typedef enum
{
  AC_TELLING_FRESH,
  AC_TELLING_REVISED, /* In place of what has been said of it and not yet read. */
  AC_TELLING_WITHDRAWN
} AcTelling;

extern const AcCommand ac_report_plant, ac_report_edit, ac_sighting_settings;

/* For a system whose sightings go by distance. */
extern const AcModule ac_sighting_module;

/* Whether it is that side's report of that enemy, at or very near that spot. */
bool ac_report_covers (const AcWorld *world, const AcReport *report, AcId side, AcId enemy, AcPoint at);

/* A dated report of an enemy of unknown type. */
AcReport *ac_report_blank (AcWorld *fork, AcId side, AcId enemy, AcPoint at);

/* The same, in place of the side's others of that enemy at that spot. */
AcReport *ac_report_new (AcWorld *fork, AcId side, AcId enemy, AcPoint at);

/* Adds an observer. The first is the source, unless there is one already. */
void ac_report_credit (const AcWorld *world, AcReport *report, AcId observer);

/* Where a unit stands at some moment. */
typedef struct
{
  AcId unit;
  AcPoint at;
  bool unseen;        /* It sees, but is not sighted. */
  int dimmed_percent; /* By how much it sees less far. */
} AcStation;

/* Of AcStation: every unit on the map, where it is now. */
GArray *ac_stations (const AcWorld *world);

/* Credits the side's units that have the spot in sight, the nearest first; with none, the nearest alone. */
void ac_report_credit_witnesses (const AcUmpire *umpire, AcReport *report, const GArray *stations);

/* Puts it in the journals of those who know of it, in lines that a later revision can take back. */
void ac_report_tell (AcUmpire *umpire, const AcReport *report, AcTelling telling);

/* Takes back what has been said of the reports that a new one at that spot will replace. */
void ac_report_withdraw_at (AcUmpire *umpire, AcId side, AcId enemy, AcPoint at);

/* Lets the system fit in a report that the referee has made, or changed from `before`; and tells it. */
bool ac_report_file (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error);

/* In metres; 0 if nothing is sighted by itself. */
int ac_sight (const AcSystem *system, const AcWorld *world);

int ac_station_sight (const AcStation *station, int sight);
bool ac_side_sees (const AcUmpire *umpire, AcId side, AcPoint at, const GArray *stations);

/* A side reports a unit where `seen` has it, unless it has done so this turn. */
void ac_report_station (AcUmpire *umpire, AcId side, const AcStation *seen, const GArray *stations, int time);

/* Each side reports every enemy in sight, and drops earlier turns' reports of the ground that it can see. */
void ac_look_around (AcUmpire *umpire, const GArray *stations, int time);
