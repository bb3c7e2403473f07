/* A career on paper, and the pictures and words that the window shares with it. */
#pragma once

#include "rules/asl/characters/portrait.h"

extern const AcSheetType ac_service_record_sheet;

char *ac_service_record_name (const AcCharacter *character);

/* In the reader's language: "Captain · 1st Battalion"; and "7 of 11", with what else ails him. */
char *ac_career_post_text (const AcWorld *world, const AcCharacter *character);
char *ac_career_health_text (const AcCharacter *character);

/* One figure of a career's summary. The label is in the reader's language, and static. */
typedef struct
{
  const char *label;
  int value;
} AcCareerFigure;

#define AC_N_CAREER_FIGURES 5
void ac_career_figures (const AcCareer *career, AcCareerFigure figures[AC_N_CAREER_FIGURES]);

/* A medal's ribbon. Its stripes follow from its name, and copy no real one. */
void ac_draw_ribbon (AcDrawing *drawing, AcRect box, const char *medal);
