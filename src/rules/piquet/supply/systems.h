/* Each system's part in the events of the turn. The chapter calls only those of the system in use. */
#pragma once

#include "rules/piquet/supply/rulings.h"

/* Lines, which Kellogg's first method and Palmer share. */

typedef struct
{
  bool traced; /* A side with no supply point on the map counts as supplied everywhere. */
  bool cut;
  AcPoint source; /* AC_NOWHERE if no road leads to one. */
  double metres;  /* From the source to the far end, or to the cutter. */
  AcId cutter;    /* May be AC_NO_ID. */
} AcPqLine;

/* On a side's view, which holds no enemy, these give the shortest road. */
AcPqLine ac_pq_line_to (const AcWorld *world, AcId side, AcPoint at);
AcPqLine ac_pq_group_line (const AcWorld *world, const AcUnit *unit);
AcPqLine ac_pq_shortest_line (const AcWorld *world, AcId side, AcPoint at);

/* Of AcPqStep, from `at` to the source: round the enemy if the line is open, and through them if not. May be NULL. */
GArray *ac_pq_line_path (const AcWorld *world, AcId side, AcPoint at, const AcPqLine *line);

/* In metres, by a road that is free of the enemy; negative if there is none. */
double ac_pq_open_distance (const AcWorld *world, AcId side, AcPoint from, AcPoint to);

/* How far along a path it first comes `within` so many metres of a point; negative if it never does. */
double ac_pq_path_passes (const GArray *path, AcPoint at, double within);

/* The group finds out how its line stands, and its side is told of a change. A new cut is dated to `turn`. */
AcPqLine ac_pq_review_line (AcUmpire *umpire, AcId unit, int turn);
void ac_pq_tell_of_line (AcUmpire *umpire, AcId to, const char *name, bool cut);
bool ac_pq_lines_matter (const AcWorld *world);

/* Kellogg */

void ac_pq_roll_deadline (AcUmpire *umpire, AcId unit, GPtrArray *notes);
void ac_pq_note_reloads (const AcWorld *world, AcId unit, GPtrArray *notes);
void ac_pq_spend_reloads (AcUmpire *umpire, AcId unit, int reload_turns);

/* Stokes */

int ac_pq_area_forage (const AcWorld *world, int node);

/* The group's share of its area's forage. At one of its side's bases there is all that it can use. */
int ac_pq_forage_share (const AcWorld *world, const AcUnit *unit);
bool ac_pq_is_at_base (const AcWorld *world, const AcUnit *unit);
void ac_pq_suffer_attrition (AcUmpire *umpire, AcId side);
void ac_pq_forage_on_march (AcUmpire *umpire, AcId unit, double metres, double allowed);
void ac_pq_forage_at_halt (AcUmpire *umpire, AcId unit);

/* Palmer */

void ac_pq_pay_upkeep (AcUmpire *umpire, AcId unit);
void ac_pq_muster_supplies (AcUmpire *umpire, AcId unit, GPtrArray *notes);
void ac_pq_pay_for_battle (AcUmpire *umpire, AcId unit);
void ac_pq_live_off_land (AcUmpire *umpire, AcId unit);

/* What an area still has for foragers. Only the referee's world knows. */
int ac_pq_area_stock (const AcWorld *world, int node);
void ac_pq_set_area_stock (AcWorld *fork, int node, int stock);

/* NULL if the side's cards have not been assigned this turn. */
const AcPqConvoys *ac_pq_convoys (const AcWorld *world, AcId side);
int ac_pq_supply_cards (const AcWorld *world, AcId side);
int ac_pq_card_points (const AcWorld *world);
int ac_pq_marches_in (const AcWorld *world, double metres);
void ac_pq_assign_cards (AcUmpire *umpire, AcId side);
void ac_pq_deliver_load (AcUmpire *umpire, AcId side);

const AcPqDepot *ac_pq_depot (const AcWorld *world, AcId id);

/* Whether it is on the map in use, under the system that has depots. */
bool ac_pq_depot_is_open (const AcWorld *world, const AcPqDepot *depot);
AcPqDepot *ac_pq_found_depot (AcWorld *fork, AcId side, AcPoint at, const char *name);
AcPqLine ac_pq_review_depot (AcUmpire *umpire, AcId id, int turn);
bool ac_pq_is_depot_name (const AcWorld *world, AcId side, const char *name);
char *ac_pq_depot_name (const AcWorld *world, AcId side, AcPoint at);

/* Gives the node that marks a depot, if one does, to another side; or with AC_NO_ID clears it. */
void ac_pq_remark_depot (AcWorld *fork, const AcPqDepot *depot, AcId side);

/* Fills a group from a supply point within reach, which never runs dry, or else from the nearest depots. */
void ac_pq_draw_on_depots (AcUmpire *umpire, AcId unit, const AcPqLine *line);

/* Keeps a depot for each one that is marked on the roads. */
void ac_pq_settle_depots (AcUmpire *umpire);
