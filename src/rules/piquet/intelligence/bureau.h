/* What the files of the intelligence chapter share, with each other and with its screens. */
#pragma once

#include "rules/piquet/intelligence/intelligence.h"

#define AC_PQ_MOST_REPORTED 9999
#define AC_PQ_MOST_SPIES 9

typedef enum
{
  AC_PQ_REPORTS_NEXT_TURN,
  AC_PQ_REPORTS_AT_ONCE
} AcPqDelivery;

typedef struct
{
  AcEntity entity;
  AcPqDelivery delivery;
  int kept_turns;
} AcPqIntelligenceRules;

/* The arguments of piquet.spies. */
typedef struct
{
  AcId side;
  int bonus;
} AcPqSpiesArgs;

/* A row of Anderson's table. */
typedef struct
{
  int days_off, percent_off;
  bool fabricated;
} AcPqAccuracy;

/* What an imperfect report will say. */
typedef struct
{
  AcId reader, enemy; /* Sides. */
  AcPoint at;
  int stands;
  int turn, time;
  AcId scouts;  /* The group that sent them, or AC_NO_ID for agents. */
  char *source; /* A message. */
  AcId subject; /* AC_NO_ID if it is made up. */
} AcPqTidings;

/* A side's chance to write the report that `victim` is about to get. It holds the staff's story until it is changed. */
typedef struct
{
  AcEntity entity;
  AcId victim;
  AcPoint at;
  int stands;
  bool answered;
} AcPqCoup;

typedef struct
{
  AcId coup;
  AcPoint at;
  int stands;
} AcPqFabricateArgs;

extern const AcKind ac_pq_intelligence_rules_kind, ac_pq_spies_kind, ac_pq_accuracy_table, ac_pq_rumour_kind,
    ac_pq_coup_kind, ac_pq_revealed_kind;
extern const AcRulingType ac_pq_intelligence_ruling, ac_pq_miscount_ruling, ac_pq_report_lot_ruling;
extern const AcCommand ac_pq_set_intelligence_rules, ac_pq_set_spies, ac_pq_fabricate, ac_pq_plant_report;

const AcPqIntelligenceRules *ac_pq_intelligence_rules (const AcWorld *world);
int ac_pq_spy_bonus (const AcWorld *world, AcId side);

/* Whether imperfect reports are in use, and wait for the next turn. */
bool ac_pq_reports_wait (const AcWorld *world);

/* Rulings. Each is about `asker`: a side, or the group that scouts. */

AcPqAccuracy ac_pq_roll_accuracy (AcUmpire *umpire, AcId asker, int spies);
int ac_pq_roll_miscount (AcUmpire *umpire, AcId asker, int stands, int percent_off);

typedef enum
{
  AC_PQ_LOT_GROUP,
  AC_PQ_LOT_TIE,
  AC_PQ_LOT_PLACE
} AcPqLot;

/* An index into `names`, which are messages. With only one to choose from, nothing is rolled. */
guint ac_pq_draw_lot (AcUmpire *umpire, AcId asker, AcPqLot lot, GArray *names);

/* Reports */

void ac_pq_hear_from_agents (AcUmpire *umpire, AcId side);

/* A message. */
const char *ac_pq_agents (void);

/* The town, junction, crossing or hex nearest to a point; or the point itself, on a map with no roads. */
AcPoint ac_pq_reported_place (const AcWorld *world, AcPoint at);

/* A sighting dated now, in place of earlier ones at that spot but not of last-revealed positions. The caller words it
 * and tells it. */
AcReport *ac_pq_fresh_report (AcWorld *fork, AcId reader, AcId enemy, AcPoint at);

/* Sends a report on its way, or hands it over now if reports do not wait. */
void ac_pq_send_tidings (AcUmpire *umpire, const AcPqTidings *tidings, bool fabricated);

/* Hands over those that were sent in earlier turns. */
void ac_pq_deliver_tidings (AcUmpire *umpire);
void ac_pq_ask_for_fabrications (const AcView *view, AcAgenda *agenda);
void ac_pq_draft_fabrications (const AcView *view, GArray *drafts);
void ac_pq_forget_old_reports (AcUmpire *umpire);

/* Last-revealed positions */

void ac_pq_reveal (AcUmpire *umpire, AcId side);

/* Reveals each side that has no position on show yet. */
void ac_pq_reveal_newcomers (AcUmpire *umpire);
bool ac_pq_report_is_revealed (const AcReport *report);
void ac_pq_draw_revealed (const AcView *view, AcScene *scene);
