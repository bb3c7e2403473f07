/* What each side knows of the enemy. */
#pragma once

#include "rules/syw/army.h"

/* The five ends of a scouting contest, worst first. Each also stands for how much is learned. */
typedef enum
{
  AC_SYW_MISLED, /* A light presence, whatever is there. */
  AC_SYW_LOWER,  /* A presence. */
  AC_SYW_EQUAL,  /* How many armies, and their brigades in all. */
  AC_SYW_HIGHER, /* The brigades of each. */
  AC_SYW_DOUBLE, /* Their nature too, and the guns. */
} AcSywOutcome;

/* The figures behind a report. A side has one at most for each square. */
typedef struct
{
  AcEntity entity;
  AcId report;
  int square;
  bool light;
  int armies, brigades; /* 0 if they are not known. */
  bool in_contact;      /* Made by an army that stands in the square. */
} AcSywSighting;

/* An enemy army in a shared square, under a label that tells nothing, so that it can be named as a target. */
typedef struct
{
  AcEntity entity;
  char *name; /* Its square and a letter: "18A". */
  int square;
  int brigades; /* 0 if that is not known. */
  AcId unit;    /* Only the referee may know. */
} AcSywFoe;

extern const AcKind ac_syw_sighting_kind, ac_syw_foe_kind;
extern const AcChoice ac_syw_outcome_choices[];

/* Each gives NULL if there is none. */
const AcSywSighting *ac_syw_sighting (const AcWorld *world, AcId side, int square);
const AcSywSighting *ac_syw_sighting_of_report (const AcWorld *world, AcId report);

/* Replaces what a side knew of a square with what is there now, in so much detail. Gives it as a message. So is
 * `source`. */
char *ac_syw_observe (AcUmpire *umpire, AcId side, int square, AcSywOutcome detail, const char *source);

/* A side's best scouting of a square this turn, or NULL. */
const AcSywPatrol *ac_syw_best_patrol (const AcWorld *world, AcId side, int square);

/* Each side learns what shares a square with its armies, and which of the squares that it stands in are clear. */
void ac_syw_look_around (AcUmpire *umpire);

/* The same, but only where the umpire has brought enemies together or parted them. */
void ac_syw_review_contacts (AcUmpire *umpire);

void ac_syw_forget_old_sightings (AcWorld *fork);

/* A message: "6 brigades", "light presence" or "strength unknown". */
char *ac_syw_sighting_message (const AcSywSighting *sighting);

/* Messages: "2 armies with 9 brigades in all", and "Scouts from the First Army". */
char *ac_syw_figures_message (const AcSywSighting *sighting);
char *ac_syw_scouts_message (const char *army);

/* The topic of a journal's lines on a square, which no report has for its id. */
#define AC_SYW_TOPIC(square) ac_id_make (1, square)

/* Plants a report on a square, or changes the one that is there. */
extern const AcCommand ac_syw_set_sighting;

/* The system's `file_report` and `report_line`. */
bool ac_syw_file_report (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error);
char *ac_syw_report_line (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic);
