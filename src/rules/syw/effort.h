/* The seven ways to spend effort, written as in an order: "march 18", "scout 12 13", "screen". */
#pragma once

#include "rules/syw/grid.h"

#define AC_SYW_EFFORTS 3

typedef enum
{
  AC_SYW_MARCH,
  AC_SYW_SCOUT,
  AC_SYW_SCREEN,
  AC_SYW_MANOEUVRE,
  AC_SYW_RESUPPLY,
  AC_SYW_REINFORCE,
  AC_SYW_REORGANISE,
  AC_SYW_NO_EFFORT
} AcSywEffortKind;

typedef struct
{
  AcSywEffortKind kind;
  int squares[2]; /* One for a march, two for scouting. */
} AcSywEffort;

/* Efforts in order of priority. */
typedef struct
{
  int count;
  AcSywEffort efforts[AC_SYW_EFFORTS];
} AcSywPlan;

typedef enum
{
  AC_SYW_AGGRESSIVE,
  AC_SYW_READY,
  AC_SYW_CAUTIOUS
} AcSywPosture;

/* A row of the table of postures. */
typedef struct
{
  AcSywPosture posture;
  int most_marches;
  int attack, withdraw;
} AcSywPostureRow;

extern const AcChoice ac_syw_effort_choices[], ac_syw_posture_choices[];
extern const AcKind ac_syw_posture_table;
extern const AcField ac_syw_effort_item;

#define AC_SYW_EFFORT_LIST(Type, member, ...)                                                                          \
  AC_LIST (Type, member, N_ ("Efforts"), &ac_syw_effort_item,                                                          \
           .help = N_ ("Up to three, such as: scout 12 13, march 14, screen"), __VA_ARGS__)
#define AC_SYW_POSTURE(Type, member, ...)                                                                              \
  AC_CHOICE (Type, member, N_ ("Posture"), ac_syw_posture_choices, .initial = AC_SYW_READY, __VA_ARGS__)

const AcSywPostureRow *ac_syw_posture (const AcWorld *world, AcSywPosture posture);

/* From a list of text. It checks the spelling and the number of efforts, but no rule. */
bool ac_syw_plan_read (const GArray *written, AcSywPlan *plan, GError **error);

/* The same for a list that has been checked. */
AcSywPlan ac_syw_plan_of (const GArray *written);

/* "scout 12 13" */
char *ac_syw_effort_text (AcSywEffort effort);

/* Replaces what `written` held. */
void ac_syw_plan_write (const AcSywPlan *plan, GArray **written);

int ac_syw_plan_count (const AcSywPlan *plan, AcSywEffortKind kind);

/* Where an army would be after the marches among its first `count` efforts. */
int ac_syw_plan_square (const AcSywPlan *plan, int start, int count);

/* Messages: "March to 18"; and a whole plan's efforts, or "No efforts". */
char *ac_syw_effort_message (AcSywEffort effort);
char *ac_syw_plan_message (const AcSywPlan *plan);
