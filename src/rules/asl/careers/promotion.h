/* Promotion, and retirement off the top of the scale. */
#pragma once

#include "rules/asl/characters/character.h"

extern const AcCommand ac_asl_promote;
extern const AcRulingType ac_promotion_ruling;

/* The Distinction at which he is next reviewed, or 0 if there are no reviews. */
int ac_career_next_review (const AcWorld *tables, const AcCareer *career);
bool ac_career_review_is_due (const AcWorld *tables, const AcCareer *career);

/* Whether a promotion would retire him. */
bool ac_grade_is_highest (AcGrade grade);
