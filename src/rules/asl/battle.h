/* A contact, and the scenario that it becomes. The battle itself is the referee's secret. Each side owns a part, which
 * holds all that its sheet prints, so the sheet stays as it was whatever happens to the units afterwards. */
#pragma once

#include "rules/asl/element.h"
#include "rules/asl/purchases/purchases.h"
#include "rules/asl/rulings/support.h"
#include "rules/asl/rulings/surprise.h"
#include "rules/asl/rulings/weather.h"
#include "rules/asl/terms.h"
#include "umpire/system.h"

/* What is to be done next. */
typedef enum
{
  AC_BATTLE_STAND_OFF, /* Neither attacks, so the referee says whether there is a battle. */
  AC_BATTLE_PATROLS,
  AC_BATTLE_SURPRISE,
  AC_BATTLE_SUPPORT,
  AC_BATTLE_PURCHASES,
  AC_BATTLE_TERMS,
  AC_BATTLE_HAND_OUT,
  AC_BATTLE_WAITING, /* To be fought on the table. */
  AC_BATTLE_AVOIDED,
  AC_BATTLE_ROLLED_OFF,
  AC_BATTLE_FOUGHT,
} AcBattleStage;

/* Clockwise, so that the opposite edge is two on. */
typedef enum
{
  AC_NORTH,
  AC_EAST,
  AC_SOUTH,
  AC_WEST
} AcEdge;

/* What both sides are told. */
typedef struct
{
  char *name; /* Of its sheet. */
  char *title;
  char *where;
  int turn, time;
  AcWeather weather;
  bool night;
  bool meeting;            /* Both attack. A side that wins the surprise is then called the defender. */
  bool in_contact;         /* Both held the field last time, and both deploy on the boards. */
  AcId attacker, defender; /* Sides. */
  AcEdge attacker_edge;
  AcBattleRole surprised, first;
  AcDegree degree;
  AcGrounds grounds;
  int turns;
} AcScenario;

/* What one element brings to a battle. */
typedef struct
{
  AcId unit;
  char *name;
  GArray *force; /* AcPiece */
} AcContingent;

typedef struct
{
  AcEntity entity;
  AcId battle;
  AcId unit;
  char *name;
  AcSymbol symbol;
  AcSize size;
  AcPoint at, objective, enemy_at;
  GArray *contingents; /* AcContingent: that of `unit`, then any that fight as one force with it. */
  AcTroops troops;     /* The first's, but with the force of them all. */
  AcPosture posture;
  AcRecon patrol;
  int known_enemy_bpv;
  char *enemy_report;
  int dummies;
  int special_squads; /* Hidden, for a defender; infiltrating, for an attacker. */
  AcAttachment attachment;
  int works;
  AcAllowance allowance;
  AcRequisition requisition;
  AcPurchases purchases;
  int san;
  AcTerms terms;
  bool ready; /* Once it is, `scenario` is a copy of the battle's. */
  AcScenario scenario;
  bool ammunition_spent; /* This and the next are the referee's penalties for a second battle in a day. */
  int elr_penalty;
  AcLastBattle outcome; /* This and the rest wait for the result. */
  bool held_field;
  int lost_cvp;
} AcPart;

typedef struct
{
  AcEntity entity;
  AcBattleStage stage;
  AcId attacker, defender; /* Parts. */
  AcScenario scenario;
  bool renewed;        /* It is the second between these two today. */
  GArray *entry_turns; /* AcEntryTurn */
} AcBattle;

extern const AcChoice ac_edge_choices[];
extern const AcRecord ac_scenario_record, ac_contingent_record;
extern const AcKind ac_battle_kind, ac_part_kind;
extern const AcCommand ac_asl_stand_off, ac_asl_call_off, ac_asl_patrol, ac_asl_contest, ac_asl_support,
    ac_asl_set_scenario, ac_asl_hand_out, ac_asl_roll_off;
extern const AcSheetType ac_scenario_sheet;

const AcPart *ac_part (const AcWorld *world, AcId id);

/* A unit's share in a part, or NULL. */
const AcContingent *ac_part_contingent (const AcPart *part, AcId unit);

/* A unit's part in a battle, whether it leads it or not; or NULL. */
const AcPart *ac_battle_part_of (const AcWorld *world, const AcBattle *battle, AcId unit);

/* Brings a part's troops up to date with the elements that its contingents name. */
void ac_part_muster (const AcWorld *world, AcPart *part);

/* A part's own force less its detachments, as a new list. */
GArray *ac_part_on_table (const AcPart *part);

/* That and all its attachments, whenever they arrive. */
GArray *ac_part_fielded (const AcPart *part);

/* The works that its elements hold from earlier battles, added to a list of AcWork. */
void ac_part_add_standing_works (const AcWorld *world, const AcPart *part, GArray **works);

/* What the enemy's intelligence measures, as a new list: its own force, and its standing works counted as guns. */
GArray *ac_part_as_seen (const AcWorld *world, const AcPart *part);

/* Whether it may buy now. In the view of a player whose element has only joined it, it may not. */
bool ac_part_is_buying (const AcPart *part);

/* The part in which a unit may buy now, or NULL. */
const AcPart *ac_part_buying (const AcWorld *world, AcId unit);

/* The secret turn on which one of a part's attached groups enters, or 0 if it is no reinforcement. */
int ac_battle_entry_turn (const AcBattle *battle, AcId part, guint group);

/* Whether both its units are still on the map. */
bool ac_battle_has_both_forces (const AcWorld *world, const AcBattle *battle);

/* A unit's latest contact today, or NULL. Like the next, it passes over any whose units have left the map. */
const AcBattle *ac_contact_today (const AcWorld *world, AcId unit);

/* The oldest contact that is not yet settled, or NULL. The clock waits for it. One whose troops are on the table
 * elsewhere is passed over until they are free. */
const AcBattle *ac_open_battle (const AcWorld *world);

/* The contact that two units had on a day, or NULL. */
const AcBattle *ac_battle_between (const AcWorld *world, AcId unit, AcId other, int turn);

/* Two enemies have met: they halt, and each side sights the other. */
AcBattle *ac_battle_open (AcUmpire *umpire, AcId unit, AcId other);

/* The contact leads to no battle. */
void ac_battle_avoid (AcWorld *fork, const AcBattle *battle);

/* Its forces go into battle, on the table or by the dice. */
void ac_battle_commit (AcUmpire *umpire, const AcBattle *battle);

/* Whether it is on the table, with both its units still on the map. */
bool ac_battle_is_waiting (const AcWorld *world, const AcBattle *battle);

/* Whether a unit has such a battle. Until it is settled the unit stays put, and begins no other. */
bool ac_unit_is_engaged (const AcWorld *world, AcId unit);

/* The named place where the fighting is, or NULL. */
const AcPlace *ac_battle_place (const AcWorld *world, const AcBattle *battle);

/* For a ruling on a part; or, if `mutual`, on both. */
AcAbout ac_battle_about (const AcBattle *battle, const AcPart *part, const AcPart *enemy, bool mutual);

/* The open battle and its parts, ready to edit, with the parts' troops brought up to date. */
typedef struct
{
  AcBattle *battle;
  AcScenario *scenario;
  AcPart *part[2]; /* By AcBattleRole. */
} AcEngagement;

/* Refuses unless the open battle is at `stage`, and otherwise moves it on to the next. */
bool ac_engage (AcUmpire *umpire, AcBattleStage stage, AcEngagement *engagement, GError **error);
void ac_engagement_swap_roles (AcEngagement *engagement);

/* For a ruling on one of the two; or with AC_NEITHER, on the battle as a whole. */
AcAbout ac_engagement_about (const AcEngagement *engagement, AcBattleRole role);

/* Where a part starts, surprise aside: as its posture says, except that when both attack, both enter. */
AcSetup ac_usual_setup (const AcWorld *world, const AcScenario *scenario, const AcPart *part);

/* How many of a part's squad equivalents begin the scenario on the boards. */
double ac_squads_on_boards (const AcWorld *world, const AcScenario *scenario, const AcPart *part);

/* The arguments of asl.set-scenario. */
typedef struct
{
  char *title;
  AcGrounds grounds;
  AcTerms attacker, defender;
} AcScenarioArgs;

/* For wording a part's victory conditions. It borrows `feature`. */
AcClauseFacts ac_clause_facts (const AcScenario *scenario, const AcPart *part, const char *feature);
