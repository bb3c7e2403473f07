/* Brigades, their regiments and colonels, and the commanders-in-chief. */
#pragma once

#include "rules/syw/war.h"

#define AC_SYW_MAX_REGIMENTS 12
#define AC_SYW_MAX_GUNS 99
#define AC_SYW_MAX_TIRED 99
#define AC_SYW_SMASHED_AT 5

typedef enum
{
  AC_SYW_LINE,
  AC_SYW_GRENADIERS,
  AC_SYW_LIGHT_INFANTRY,
  AC_SYW_CUIRASSIERS,
  AC_SYW_DRAGOONS,
  AC_SYW_HUSSARS,
  AC_SYW_COSSACKS,
  AC_SYW_N_TROOPS
} AcSywTroops;

/* A row of the table of troops. */
typedef struct
{
  AcSywTroops type;
  bool mounted;
  int scouting, screening;
} AcSywTroopRow;

typedef struct
{
  char *name;
  AcSywTroops type;
  char *colonel; /* Empty once he has fallen or been promoted. */
  int rating;
} AcSywRegiment;

typedef struct
{
  AcEntity entity;
  char *name;
  int seniority;     /* Its place in the side's list, lowest first. */
  bool contingent;   /* Of the ally's component, which cannot be split. */
  GArray *regiments; /* AcSywRegiment, by their colonels' seniority. */
  AcId army;         /* A unit; none until it is deployed. */
  int casualties;    /* Points off its quality, until they are bought back. */
  int tired;
  int tired_since; /* The turn. */
} AcSywBrigade;

/* A side has one, and a second if it has an allied contingent. */
typedef struct
{
  AcEntity entity;
  char *name;
  int rating;
  bool contingent;
  int guns;  /* The contingent's own batteries, which go wherever it goes. */
  AcId army; /* A unit. */
} AcSywChief;

/* Whoever commands an army or a brigade. `name` is a message, and lasts as long as the world. */
typedef struct
{
  const char *name;
  int rating;
  const AcSywChief *chief;     /* If he is one; */
  const AcSywBrigade *brigade; /* or else his brigade, */
  int regiment;                /* and the index of his regiment, or -1 if it has no colonel left. */
} AcSywCommander;

extern const AcKind ac_syw_troop_table, ac_syw_brigade_kind, ac_syw_chief_kind;
extern const AcRecord ac_syw_regiment_record;
extern const AcChoice ac_syw_troop_choices[];

#define AC_SYW_RATING(Type, member, text, ...) AC_INT (Type, member, text, -2, 2, __VA_ARGS__)

extern const AcChoice ac_syw_rating_choices[];

/* "Superior" to "Abysmal", marked with N_(). */
const char *ac_syw_rating_label (int rating);

const AcSywTroopRow *ac_syw_troops (const AcWorld *world, AcSywTroops type);
const AcSywBrigade *ac_syw_brigade (const AcWorld *world, AcId id);
bool ac_syw_is_cavalry (const AcWorld *world, const AcSywBrigade *brigade);

/* Of AcSywBrigade, senior first: an army's, or all of a side's. */
GPtrArray *ac_syw_brigades (const AcWorld *world, AcId unit);
GPtrArray *ac_syw_force (const AcWorld *world, AcId side);

/* The loop sees the brigades as they were when it began. It takes `list`. */
#define AC_SYW_EACH_BRIGADE(item, list)                                                                                \
  for (g_auto (AcWalk) item##_walk = { list }; !item##_walk.done; item##_walk.done = true)                             \
    for (const AcSywBrigade *(item) = ac_walk_next (&item##_walk); item; (item) = ac_walk_next (&item##_walk))

int ac_syw_brigade_count (const AcWorld *world, AcId unit);
bool ac_syw_has_brigades (const AcWorld *world, AcId side);

/* A message: "3 brigades". */
char *ac_syw_brigades_message (int count);

/* Each gives NULL if there is none. */
const AcSywChief *ac_syw_chief (const AcWorld *world, AcId side, bool contingent);
const AcSywChief *ac_syw_chief_with (const AcWorld *world, AcId unit);

/* A commander-in-chief, or else the senior brigadier. */
AcSywCommander ac_syw_general (const AcWorld *world, AcId unit);

/* The senior colonel who is not acting as its army's general. */
AcSywCommander ac_syw_brigadier (const AcWorld *world, const AcSywBrigade *brigade);

/* The senior colonel among these brigades, which are in order. */
AcSywCommander ac_syw_senior_colonel (const GPtrArray *brigades);

/* What an army's brigades add up to. */
typedef struct
{
  int brigades;
  int regiments[AC_SYW_N_TROOPS];
  bool has_cavalry;
  int scouting, screening;
  int tired;         /* That of its worst brigade. */
  int resupply_cost; /* In National Will, as is the next. */
  int reinforce_cost;
} AcSywMuster;

AcSywMuster ac_syw_muster (const AcWorld *world, AcId unit);

/* A message: "4 line + 1 grenadier" and the like. */
char *ac_syw_nature_message (const GArray *regiments);
