/* What several sheets have in common. */
#pragma once

#include "rules/syw/battlefield/table-map.h"
#include "rules/syw/force.h"

/* Fills in the subtitle, which ends with `more` unless that is NULL, the footer and the date. */
void ac_syw_date_sheet (const AcView *view, AcDocument *document, int turn, const char *more);

/* Calls `add` for the audience's own side; or, for the referee, for each side on pages of its own. */
typedef void (*AcSywSideFunc) (const AcView *view, AcId side, GPtrArray *blocks);
void ac_syw_add_each_side (const AcView *view, GPtrArray *blocks, AcSywSideFunc add);

/* A band in the side's colour. On the referee's copy it names the side too. */
AcBlock *ac_syw_add_banner (const AcView *view, GPtrArray *blocks, AcId side, const char *name);

/* Plain text: "+1", "0" or "−2"; and "Skilled +1". */
char *ac_syw_signed_text (int number);
char *ac_syw_rating_text (int rating);

/* A heading, and the numbered pieces with their sizes and places. A picture has none. */
void ac_syw_add_terrain_list (GPtrArray *blocks, const AcSywTableMap *map, guint columns);
