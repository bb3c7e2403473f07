/* Leaders who are nobody's character. */
#pragma once

#include "rules/asl/element.h"

extern const AcKind ac_leader_grade_table;
extern const AcRulingType ac_leader_grades_ruling;
extern const AcCommand ac_asl_roll_leaders;

/* One leader of a rolled grade, as a row of the nation's table. The caller adds it to a force list. It is never NULL.
 */
const AcPiece *ac_roll_leader (AcUmpire *umpire, AcId unit);
