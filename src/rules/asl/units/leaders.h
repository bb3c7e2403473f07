/* Leaders who are nobody's character. */
#pragma once

#include "rules/asl/element.h"

typedef struct
{
  AcBand band; /* Of two dice. */
  int rung;
} AcLeaderGradeRow;

typedef struct
{
  GArray *rows; /* AcLeaderGradeRow */
} AcLeaderGradesArgs;

extern const AcKind ac_leader_grade_table;
extern const AcRulingType ac_leader_grades_ruling;
extern const AcCommand ac_asl_roll_leaders, ac_asl_edit_leader_grades;

/* Call it once a character has been posted to `unit`, which may be AC_NO_ID. If that leaves no slot for him, the best
 * of its own unnamed leaders gives up his. */
void ac_make_room_for_character (AcUmpire *umpire, AcId unit);
