/* Documents for the tests to print. */
#pragma once

#include "view/document.h"

/* 14 July 1944, 09:40. That is 25 years with 6 leap days, and 171 days more, before 1970. */
#define AC_SHEET_TIME (-(25 * 365 + 6 + 171) * 24 * 60 + 9 * 60 + 40)

/* A title and a footer, with no blocks. */
AcDocument *ac_sheet_new (const char *title, const char *copy);

/* A full scenario card, with every kind of block. */
AcDocument *ac_sheet_new_scenario (const char *copy);
AcBlock *ac_sheet_add_map (GPtrArray *blocks);

/* `count` distinct words: "PREFIX0001 PREFIX0002…". */
char *ac_sheet_words (const char *prefix, int count);
