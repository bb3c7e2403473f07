/* How forces are shown: on the map, in lists, on paper and as JSON. */
#pragma once

#include "rules/piquet/forces/forces.h"

extern const AcSheetType ac_pq_roster_sheet, ac_pq_history_sheet;

/* The name of a regiment's history sheet. */
char *ac_pq_history_sheet_name (AcId regiment);

/* The rest are in the reader's language. */

/* Where its missing stands are: "1 wounded until 8 April 1757, 1 dead". It may be empty. */
char *ac_pq_absences_text (const AcPqRegiment *regiment);

/* Why its dice are not its base dice, with `between` between the reasons. It may be empty. */
char *ac_pq_reasons_text (const AcPqRegiment *regiment, const char *between);

void ac_pq_set_out_blocks (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_pq_group_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention);
void ac_pq_brief_forces (const AcView *view, GPtrArray *blocks);
void ac_pq_describe_forces (const AcView *view, JsonObject *json);
