/* The day in steps of 20 minutes, with everything that is due on it. */
#pragma once

#include "rules/upfront/cards/state.h"

#define AC_UF_STRIP_HEIGHT 52

extern const AcSheetType ac_uf_day_sheet;

/* Whether the view holds more of an activity than its number. */
bool ac_uf_is_known (const AcView *view, const AcUfActivity *activity);

/* `hours` of the day, from `later` hours after the present one began. With 0 hours it has as many as fit, and a last
 * cell for whatever is due after them. */
AcDrawing *ac_uf_draw_strip (const AcView *view, double width, int later, int hours);

/* Both are in the reader's language. The first is "Due at 09:40", with the ASL turn during a battle. The second has a
 * line for each activity that the view holds. */
char *ac_uf_due_text (const AcWorld *world, const AcUfActivity *activity);
GStrv ac_uf_pending_lines (const AcView *view);
void ac_uf_add_pending (const AcView *view, GPtrArray *blocks);
