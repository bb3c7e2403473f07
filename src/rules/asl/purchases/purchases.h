/* A side's budgets for one battle, what it asks for with them, and what that puts on the table. */
#pragma once

#include "rules/asl/force.h"
#include "rules/asl/purchases/works.h"
#include "umpire/system.h"

typedef enum
{
  AC_AT_START,
  AC_AS_REINFORCEMENT,
  AC_IN_RESERVE
} AcArrival;

typedef struct
{
  AcArrival arrival;
  GArray *pieces; /* AcPiece, with any crews, leaders and weapons that come with them. */
} AcAttachedGroup;

/* Modules of off-board artillery. */
typedef struct
{
  char *name;
  int calibre;
  int count;
} AcBattery;

typedef struct
{
  GArray *groups;    /* AcAttachedGroup */
  GArray *detached;  /* AcPiece: lines like those of the part's own force, which are not on the table. */
  GArray *works;     /* AcWork: all that are on the table, old and new. */
  GArray *batteries; /* AcBattery */
  int mol;           /* Squads. */
  int san;           /* Increases. */
} AcPurchases;

/* When one group of reinforcements enters. */
typedef struct
{
  AcId part;
  int group;
  int turn;
} AcEntryTurn;

/* The groups that a side can buy into. Each is priced as a whole. */
typedef enum
{
  AC_GROUP_START,
  AC_GROUP_FIRST_WAVE,
  AC_GROUP_SECOND_WAVE,
  AC_GROUP_RESERVE,
  AC_N_GROUPS
} AcGroup;

typedef struct
{
  char *name;
  int count;
  AcGroup group; /* Of an attachment. */
  int arc;       /* Of a pillbox. */
} AcRequisitionLine;

/* What a side asks for, by name. Each list is of AcRequisitionLine. */
typedef struct
{
  GArray *attach, *oba;
  GArray *detach, *exchange, *guns_for_oba;
  GArray *works;
  int san, mol;
} AcRequisition;

/* Its fields, the lists first. */
typedef enum
{
  AC_ASK_ATTACH,
  AC_ASK_OBA,
  AC_ASK_DETACH,
  AC_ASK_EXCHANGE,
  AC_ASK_GUNS_FOR_OBA,
  AC_ASK_WORKS,
  AC_ASK_SAN,
  AC_ASK_MOL,
  AC_N_ASKS
} AcAsk;

#define AC_N_ASKED_LISTS AC_ASK_SAN
#define AC_MOST_SAN_BOUGHT 20

/* What a side must know to buy, since it cannot see the battle. */
typedef struct
{
  bool open;     /* It may buy now. */
  bool answered; /* It has, and may still change its mind. */
  bool on_boards, night;
  GArray *familiar; /* Text: the guns and vehicles that its brigade has. */
  GArray *standing; /* AcWork: left from earlier battles. */
} AcAllowance;

typedef struct
{
  AcRequisition requisition;
  AcId unit;
  char *overrule;
} AcPurchaseArgs;

extern const AcChoice ac_arrival_choices[], ac_group_choices[];
extern const AcRecord ac_attached_group_record, ac_battery_record, ac_purchases_record, ac_entry_turn_record,
    ac_requisition_record, ac_allowance_record;
extern const AcCommand ac_asl_purchase, ac_asl_settle_purchases, ac_asl_join;
extern const AcModule ac_purchase_module;

AcArrival ac_group_arrival (AcGroup group);

const AcField *ac_ask_field (AcAsk ask);
GArray *ac_requisition_lines (const AcRequisition *requisition, AcAsk list);

/* Adds to the line with the same name, group and arc, if there is one. */
void ac_requisition_add (AcRequisition *requisition, AcAsk list, AcRequisitionLine line);
void ac_requisition_remove (AcRequisition *requisition, AcAsk list, guint index);
bool ac_requisition_is_empty (const AcRequisition *requisition);

/* The fields of an AcRequisition, for a table whose struct starts with one. */
extern const AcRecord ac_attach_line_record, ac_counter_line_record, ac_module_line_record, ac_work_line_record;

/* clang-format off */
#define AC_REQUISITION_FIELDS \
  AC_RECORDS (AcRequisition, attach, N_("Attach"), &ac_attach_line_record, \
              .help = N_("Reinforcements cost two thirds, and reserves half")), \
  AC_RECORDS (AcRequisition, oba, N_("Off-board artillery"), &ac_module_line_record), \
  AC_RECORDS (AcRequisition, detach, N_("Detach"), &ac_counter_line_record, \
              .help = N_("To meet headquarters’ demand. Leaders and weapons go with their squads")), \
  AC_RECORDS (AcRequisition, exchange, N_("Exchange"), &ac_counter_line_record, \
              .help = N_("Their BPV is added to what you may spend")), \
  AC_RECORDS (AcRequisition, guns_for_oba, N_("Guns for OBA"), &ac_counter_line_record, \
              .help = N_("Two of one calibre for each module")), \
  AC_RECORDS (AcRequisition, works, N_("Fortifications"), &ac_work_line_record), \
  AC_INT (AcRequisition, san, N_("SAN increases"), 0, AC_MOST_SAN_BOUGHT), \
  AC_INT (AcRequisition, mol, N_("Squads with MOL"), 0, AC_MAX_COUNT)
/* clang-format on */
