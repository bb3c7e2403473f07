/* What the steps of a turn share. */
#pragma once

#include "rules/syw/commands.h"
#include "rules/syw/rulings/rulings.h"

/* For a command that takes nothing. */
extern const AcField ac_syw_no_fields[];
#define AC_SYW_NO_ARGS                                                                                                 \
  {                                                                                                                    \
    sizeof (int), ac_syw_no_fields                                                                                     \
  }

#define AC_SYW_WHICH_ARMY(Type) AC_REF (Type, unit, N_ ("Army"), "unit", AC_REQUIRED, .unlisted = true)

bool ac_syw_check_at_war (const AcWorld *world, GError **error);
const AcSywArmy *ac_syw_need_army_at_war (const AcWorld *world, AcId unit, GError **error);
bool ac_syw_check_step (const AcWorld *world, AcSywStep step, GError **error);

/* A side may act only for itself. */
bool ac_syw_check_actor (const AcUmpire *umpire, AcId side, GError **error);

/* Closes the step in hand, and goes on to the first from `step` that has anything to do. */
void ac_syw_go_on (AcUmpire *umpire, AcSywStep step);

/* Each gets its step ready, and says whether there is anything to do in it. */
bool ac_syw_open_scouting (AcUmpire *umpire);
bool ac_syw_open_marches (AcUmpire *umpire);
bool ac_syw_open_works (AcUmpire *umpire);
bool ac_syw_open_regrouping (AcUmpire *umpire);
bool ac_syw_open_contacts (AcUmpire *umpire);
bool ac_syw_open_drawing_up (AcUmpire *umpire);

/* The umpire's command for the step in hand. */
const AcCommand *ac_syw_step_command (const AcWorld *world);

bool ac_syw_has_question (const AcSywArmy *army, AcSywQuestion state);

/* A line for the referee's details and for one side, or those who command one army. It takes what ac_message does. */
#define ac_syw_report(umpire, side, ...) ac_syw_take_report (umpire, side, ac_message (__VA_ARGS__))
void ac_syw_take_report (AcUmpire *umpire, AcId side, char *message);

/* The same for both sides. */
#define ac_syw_proclaim(umpire, ...) ac_syw_take_report (umpire, AC_NO_ID, ac_message (__VA_ARGS__))
/* Where news of a brigade goes. */
AcId ac_syw_brigade_post (const AcSywBrigade *brigade);

/* Orders. The facts are boxed, and hold only what the army's side knows. */
AcSywOrderFacts *ac_syw_order_facts (const AcWorld *world, const AcSywArmy *army);
AcSywEffortFacts *ac_syw_effort_facts (const AcWorld *world, const AcSywArmy *army, const AcSywPlan *plan);

/* False too if the umpire has since made them illegal, as by moving the army. */
bool ac_syw_has_orders (const AcWorld *world, const AcSywArmy *army);

/* Whether an army that starts beside the enemy is kept from this first step. */
bool ac_syw_is_barred (const AcWorld *world, const AcSywArmy *army, int square);

bool ac_syw_is_outscouted (const AcWorld *world, const AcSywArmy *army);

int ac_syw_square_of_manoeuvre (const AcSywArmy *army);

/* The National Will that these works would cost an army. */
int ac_syw_works_cost (const AcWorld *world, AcId unit, bool resupply, const GArray *recruits);

/* What its side has, less what its other armies mean to spend. */
int ac_syw_will_to_spend (const AcWorld *world, const AcSywArmy *army);

/* Everything that it has passed the tests for, as far as `budget` goes. */
void ac_syw_plan_works (const AcWorld *world, const AcSywArmy *army, int budget, AcSywWorksArgs *args);

/* Contacts. */
AcSywContactFacts ac_syw_contact_facts (const AcWorld *world, const AcSywArmy *army, AcSywIntent intent);

/* The foe in its square that seems weakest, or AC_NO_ID. */
AcId ac_syw_likely_target (const AcWorld *world, const AcSywArmy *army);

/* Of int, best first: friendly squares one row nearer home. The enemy may prove to be in them. */
GArray *ac_syw_ways_back (const AcWorld *world, const AcSywArmy *army);

/* One of those with no enemy in it, `preferred` if it will do; or 0. */
int ac_syw_way_back (const AcWorld *world, const AcSywArmy *army, int preferred);

/* Supports. Adds the ids of the army's freshest brigades. */
void ac_syw_pick_supports (const AcWorld *world, AcId unit, int most, GArray *brigades);
bool ac_syw_check_lent (const AcWorld *world, const GArray *brigades, GError **error);
bool ac_syw_may_support (const AcWorld *world, const AcSywArmy *army, const AcSywArray *array);
void ac_syw_field_brigade (const AcWorld *world, AcSywArray *array, const AcSywBrigade *brigade);
void ac_syw_send_support (AcUmpire *umpire, AcSywArray *array, const AcSywBrigade *brigade);

/* Brings each open battle's `may_call` up to date. */
void ac_syw_review_reserves (AcWorld *fork);

/* The attacker whose battle would be drawn up next, or NULL; and whether the umpire may pick this one. */
const AcSywArmy *ac_syw_next_attacker (const AcWorld *world);
bool ac_syw_may_attack_next (const AcWorld *world, const AcSywArmy *army);

/* Whether two armies attack each other. */
bool ac_syw_is_encounter (const AcWorld *world, const AcSywArmy *army, const AcSywArmy *other);

bool ac_syw_check_unfought (const AcWorld *world, AcId battle, GError **error);

/* The army that must retreat if `winner` wins, or NULL. */
const AcSywArmy *ac_syw_beaten_army (const AcWorld *world, AcId battle, AcId winner);

/* Succession. */
void ac_syw_colonel_falls (AcUmpire *umpire, AcSywCommander colonel);
void ac_syw_chief_falls (AcUmpire *umpire, AcId id);

/* Puts each commander-in-chief with the army that he should be with. */
void ac_syw_place_chiefs (AcWorld *fork);

/* National Will. The second ends the war if a side has none left, and says whether it has. */
void ac_syw_change_will (AcWorld *fork, AcId side, int change);
bool ac_syw_sue_for_peace (AcUmpire *umpire);
void ac_syw_end_war (AcUmpire *umpire, AcId winner);

/* Notes each side's National Will, and calls for orders. */
void ac_syw_open_turn (AcWorld *fork);
