/* What every system has: the map, sides, units, overlays and reports. */
#pragma once

#include "model/unit.h"
#include "umpire/system.h"

extern const AcModule ac_core_module;

extern const AcCommand ac_campaign_edit, ac_map_use_picture, ac_map_calibrate, ac_map_rotate, ac_map_edit, ac_place_add,
    ac_place_remove;
extern const AcCommand ac_side_add, ac_side_edit, ac_side_remove;
extern const AcCommand ac_unit_add, ac_unit_move, ac_unit_lift, ac_unit_rename, ac_unit_edit, ac_unit_remove;
extern const AcCommand ac_overlay_add, ac_overlay_rename, ac_overlay_remove, ac_mark_add, ac_mark_erase;
extern const AcCommand ac_report_add, ac_report_remove;
extern const AcCommand ac_staff_orders;
extern const AcSheetType ac_situation_sheet;

/* Adds the map, the sightings and the forces to a document, and dates it. */
void ac_add_situation (const AcView *view, const AcSystem *system, AcDocument *document);

/* Puts a unit somewhere at some time today, and extends its trail. */
void ac_unit_step (AcUmpire *umpire, AcId unit, AcPoint at, int time);

void ac_unit_take_off_map (AcWorld *fork, AcId unit);

/* Adds a unit.move to a staff's drafts. */
void ac_draft_move (GArray *drafts, AcId unit, AcPoint to);

/* Fills in `via` and `objective`, unless either is given, from a standing order's route. */
void ac_route_suggest (const GArray *route, GArray *via, AcPoint *objective);
bool ac_route_replace (GArray *route, const GArray *via, AcPoint objective, GError **error);

/* Drops a side's reports of that unit's side from the spot where it stands. */
void ac_forget_sightings_at (AcWorld *fork, AcId side, const AcUnit *seen);

/* A side sees a unit where it is now, in place of any earlier sighting at that spot. `text` is a message. */
AcReport *ac_report_sighting (AcUmpire *umpire, AcId side, AcId unit, const char *text);
