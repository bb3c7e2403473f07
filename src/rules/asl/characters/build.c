#include "rules/asl/characters/build.h"

#include "rules/gurps/gurps.h"

const AcChoice ac_grade_choices[] = {
  { "e7", N_ ("Platoon sergeant") },
  { "e8", N_ ("First sergeant") },
  { "e9", N_ ("Sergeant major") },
  { "cwo1", N_ ("Warrant officer 1") },
  { "cwo2", N_ ("Warrant officer 2") },
  { "cwo3", N_ ("Warrant officer 3") },
  { "o1", N_ ("Second lieutenant") },
  { "o2", N_ ("First lieutenant") },
  { "o3", N_ ("Captain") },
  { "o4", N_ ("Major") },
  { "o5", N_ ("Lieutenant colonel") },
  { "o6", N_ ("Colonel") },
  { "o7", N_ ("Brigadier") },
  { NULL },
};

static const AcField build_fields[] = {
  AC_CHOICE (AcBuild, grade, N_ ("Rank"), ac_grade_choices, .initial = AC_O1),
  AC_INT (AcBuild, st, N_ ("ST"), 1, AC_MAX_SKILL, .initial = 10),
  AC_INT (AcBuild, dx, N_ ("DX"), 1, AC_MAX_SKILL, .initial = 10),
  AC_INT (AcBuild, iq, N_ ("IQ"), 1, AC_MAX_SKILL, .initial = 10),
  AC_INT (AcBuild, ht, N_ ("HT"), 1, AC_MAX_SKILL, .initial = 10),
  { NULL },
};

const AcRecord ac_build_record = AC_RECORD (AcBuild, build_fields);
