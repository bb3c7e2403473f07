/* Supply as one audience is shown it: in the list of forces, the Supply dialog, a player's report and on the map. All
 * text is in the reader's language. */
#pragma once

#include "rules/piquet/supply/systems.h"

typedef struct
{
  char *summary;  /* "42 points, 4 days" */
  char *prospect; /* What feeds it, or what it faces. */
  bool in_want;
  double level; /* From 0 to 1; negative under a system with no stock. */
} AcPqSupplyAccount;

/* For a group that needs supply, under any system but none. */
AcPqSupplyAccount ac_pq_supply_account (const AcView *view, const AcUnit *unit);
AcPqSupplyAccount ac_pq_depot_account (const AcView *view, const AcPqDepot *depot);
void ac_pq_supply_account_clear (AcPqSupplyAccount *account);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcPqSupplyAccount, ac_pq_supply_account_clear)

/* The system in use, in a sentence or two. */
const char *ac_pq_supply_gist (const AcWorld *world);

/* Where a side's Supply cards go this turn; or NULL. */
char *ac_pq_convoys_text (const AcWorld *world, AcId side);

/* As in AcPqChapter. */
void ac_pq_add_supply_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention);
void ac_pq_brief_supply (const AcView *view, GPtrArray *blocks);
void ac_pq_describe_supply (const AcView *view, JsonObject *json);
void ac_pq_draw_supply (const AcView *view, const AcSceneOptions *options, AcScene *scene);

/* The referee is shown a line as it is now. A side is shown the shortest road, and whether it was last found cut. */
AcPqLine ac_pq_shown_line (const AcView *view, const AcEntity *group_or_depot);

/* Whether the system in use keeps an account for this unit. */
bool ac_pq_is_accounted_for (const AcWorld *world, const AcUnit *unit);
