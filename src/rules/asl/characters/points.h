/* A character's point account. */
#pragma once

#include "rules/asl/characters/build.h"

#define AC_PATRON "Patron"

typedef struct
{
  int budget; /* With what he has earned in play. */
  int attributes, surcharge, rank, duty, advantages, disadvantages;
  double skills[AC_N_PURPOSES];
  double spent, left;
} AcPoints;

/* What the army thinks of a disadvantage. */
typedef enum
{
  AC_NO_CAUTION,
  AC_HARMS_CAREER,
  AC_CRIPPLING,
  AC_DISORDER,
  AC_WORTHLESS,
} AcCaution;

typedef struct
{
  char *name;
  int points;
  AcCaution caution;
} AcTraitRow;

extern const AcKind ac_trait_table;

/* NULL if the table lacks it. */
const AcTraitRow *ac_trait_find (const AcWorld *tables, const char *name);
AcCaution ac_trait_caution (const AcWorld *tables, const AcTrait *trait);
bool ac_trait_is_patron (const AcTrait *trait);

/* Its name, and its patron's if it has one. */
char *ac_trait_title (const AcWorld *world, const AcTrait *trait);
int ac_trait_cost (const AcWorld *tables, const AcTrait *trait);

int ac_rank_cost (const AcWorld *tables, AcGrade grade);
AcPoints ac_build_points (const AcWorld *tables, const AcBuild *build, int earned);

/* One line of the account, for showing. The label is marked with N_(). */
typedef struct
{
  const char *label;
  double points;
} AcPointsLine;

/* Of AcPointsLine. They add up to what is spent. */
GArray *ac_points_lines (const AcPoints *points);
