/* The ASL campaign's columns in an order of battle: counters, commanders and nations. */
#pragma once

#include "umpire/orbat.h"

extern const AcOrbatScheme ac_asl_orbat;

/* For another system whose elements have force lists. Its first column must be AC_COUNTERS_COLUMN. */
extern const AcRecord ac_counters_record;
#define AC_COUNTERS_COLUMN                                                                                             \
  {                                                                                                                    \
    &ac_counters_record, "counters", "force|force list|pieces|composition"                                             \
  }
#define AC_NATION_COLUMN                                                                                               \
  {                                                                                                                    \
    &ac_army_kind.record, "nation", NULL, N_ ("Side’s nation")                                                         \
  }
#define AC_COUNTERS_ADVICE                                                                                             \
  N_ ("Here an element’s strength is the BPV of its counters, so the file’s is not used. One with no "             \
      "counters listed gets the typical force for its type and size.")

bool ac_asl_orbat_fill (const AcOrbatScheme *scheme, AcWorld *fork, const AcOrbatLine *line, AcId made, GError **error);
void ac_asl_orbat_list (const AcOrbatScheme *scheme, const AcWorld *world, const AcEntity *entity, AcOrbatLine *line);
bool ac_asl_is_counter (const AcWorld *world, const char *name);
