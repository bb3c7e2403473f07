#include "rules/asl/careers/career.h"

const AcChoice ac_standing_choices[] = {
  { "serving", N_ ("Serving") },
  { "on-his-way", N_ ("On his way") },
  { "evacuated", N_ ("Evacuated") },
  { "prisoner", N_ ("A prisoner") },
  { "dead", N_ ("Dead") },
  { "retired", N_ ("Retired") },
  { NULL },
};

static const AcField career_fields[] = {
  AC_CHOICE (AcCareer, standing, N_ ("Standing"), ac_standing_choices),
  AC_INT (AcCareer, operations, N_ ("Operations completed"), 0, 9999),
  AC_BOOL (AcCareer, disabled, N_ ("Disabled by a wound")),
  AC_INT (AcCareer, character_points, N_ ("Character points earned"), 0, 99999),
  { NULL },
};

const AcRecord ac_career_record = AC_RECORD (AcCareer, career_fields);
