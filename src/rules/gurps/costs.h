/* Character points: how many there are, and what attributes and skill levels cost. A skill's points are whole numbers
 * of half points, which a double holds exactly. */
#pragma once

#include "rules/gurps/gurps.h"

#define AC_MAX_MONTHS 600
#define AC_MAX_POINTS 9999
#define AC_ATTRIBUTE_LIMIT 80 /* Points spent on attributes beyond it cost double. */

typedef enum
{
  AC_PHYSICAL_EASY,
  AC_PHYSICAL_AVERAGE,
  AC_PHYSICAL_HARD,
  AC_MENTAL_EASY,
  AC_MENTAL_AVERAGE,
  AC_MENTAL_HARD,
  AC_MENTAL_VERY_HARD,
} AcDifficulty;

extern const AcChoice ac_difficulty_choices[];
extern const AcModule ac_gurps_costs_module;

/* Peace counts civilian life after college as well as service. */
int ac_gurps_budget (int peace_months, int combat_months);

/* The book cost of one score, and what a book total for all four comes to. */
int ac_attribute_cost (const AcWorld *tables, int score);
int ac_attributes_surcharged (int book);

/* A level is relative to the skill's attribute. Any below the lowest that can be bought costs what that does. */
double ac_skill_cost (const AcWorld *tables, AcDifficulty difficulty, int level);

/* The best relative level that half a point or more buys. */
int ac_skill_bought (const AcWorld *tables, AcDifficulty difficulty, double points);

/* "12", "12½" or "−½". */
char *ac_points_text (double points);
