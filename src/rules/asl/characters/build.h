/* What a character's points have been spent on. */
#pragma once

#include "model/table.h"

/* In order of command. */
typedef enum
{
  AC_E7,
  AC_E8,
  AC_E9,
  AC_CWO1,
  AC_CWO2,
  AC_CWO3,
  AC_O1,
  AC_O2,
  AC_O3,
  AC_O4,
  AC_O5,
  AC_O6,
  AC_O7,
} AcGrade;

typedef struct
{
  AcGrade grade;
  int st, dx, iq, ht;
} AcBuild;

extern const AcChoice ac_grade_choices[];
extern const AcRecord ac_build_record;
