/* The names of the game's levels and states, and the list of its rulings. */
#include "rules/stargrunt/rulings/terms.h"

#include "rules/stargrunt/rulings/assault.h"
#include "rules/stargrunt/rulings/fire.h"
#include "rules/stargrunt/rulings/interrupts.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/rulings/nerve.h"
#include "rules/stargrunt/rulings/snipers.h"
#include "rules/stargrunt/rulings/vehicles.h"

const AcChoice ac_sg_quality_choices[] = {
  { "untrained", N_ ("Untrained") }, { "green", N_ ("Green") }, { "regular", N_ ("Regular") },
  { "veteran", N_ ("Veteran") },     { "elite", N_ ("Elite") }, { NULL },
};

const AcChoice ac_sg_confidence_choices[] = {
  { "confident", N_ ("Confident") }, { "steady", N_ ("Steady") }, { "shaken", N_ ("Shaken") },
  { "broken", N_ ("Broken") },       { "routed", N_ ("Routed") }, { NULL },
};

const AcChoice ac_sg_motivation_choices[] = {
  { "low", N_ ("Low") },
  { "medium", N_ ("Medium") },
  { "high", N_ ("High") },
  { NULL },
};

const AcChoice ac_sg_cover_choices[] = {
  { "none", N_ ("In the open") },
  { "soft", N_ ("Soft cover") },
  { "hard", N_ ("Hard cover") },
  { NULL },
};

const AcChoice ac_sg_works_choices[] = {
  { "none", N_ ("None") },
  { "open", N_ ("Open-topped") },
  { "roofed", N_ ("Roofed") },
  { NULL },
};

const AcChoice ac_sg_success_choices[] = {
  { "failure", N_ ("Failure") },
  { "minor", N_ ("Minor success") },
  { "major", N_ ("Major success") },
  { NULL },
};

const AcChoice ac_sg_pace_choices[] = { { "fast", N_ ("Fast and quiet") }, { "slow", N_ ("Low and slow") }, { NULL } };

const AcChoice ac_sg_weapon_state_choices[] = {
  { "ready", N_ ("Ready") },
  { "jammed", N_ ("Jammed") },
  { "broken", NC_ ("weapon", "Broken") },
  { NULL },
};

const AcChoice ac_sg_damage_choices[] = {
  { "unharmed", N_ ("Unharmed") },
  { "immobilised", N_ ("Immobilised") },
  { "disabled", N_ ("Disabled") },
  { "destroyed", N_ ("Destroyed") },
  { NULL },
};

const AcChoice ac_sg_fate_choices[] = {
  { "unhurt", N_ ("Unhurt") },
  { "wounded", N_ ("Wounded") },
  { "dead", N_ ("Dead") },
  { NULL },
};

const AcChoice ac_sg_menace_choices[] = {
  { "assault", N_ ("Close assault") },
  { "overrun", N_ ("Vehicle overrun") },
  { "afv", N_ ("Approaching AFV") },
  { NULL },
};

const AcChoice ac_sg_die_choices[] = {
  { "4", N_ ("D4") }, { "6", N_ ("D6") }, { "8", N_ ("D8") }, { "10", N_ ("D10") }, { "12", N_ ("D12") }, { NULL },
};

const AcChoice ac_sg_optional_die_choices[] = {
  { "0", N_ ("None") }, { "4", N_ ("D4") },   { "6", N_ ("D6") }, { "8", N_ ("D8") },
  { "10", N_ ("D10") }, { "12", N_ ("D12") }, { NULL },
};

static const AcRulingType *const rulings[] = {
  &ac_sg_shift_ruling,        &ac_sg_opposed_ruling,        &ac_sg_range_ruling,
  &ac_sg_cover_ruling,        &ac_sg_reaction_ruling,       &ac_sg_confidence_ruling,
  &ac_sg_under_fire_ruling,   &ac_sg_in_position_ruling,    &ac_sg_clear_suppression_ruling,
  &ac_sg_ip_reaction_ruling,  &ac_sg_fire_ruling,           &ac_sg_hits_ruling,
  &ac_sg_wound_ruling,        &ac_sg_snap_fire_ruling,      &ac_sg_overwatch_ruling,
  &ac_sg_trigger_ruling,      &ac_sg_sustained_fire_ruling, &ac_sg_heavy_fire_ruling,
  &ac_sg_impact_ruling,       &ac_sg_crew_escape_ruling,    &ac_sg_bail_out_ruling,
  &ac_sg_charge_ruling,       &ac_sg_stand_ruling,          &ac_sg_final_fire_ruling,
  &ac_sg_melee_ruling,        &ac_sg_sniper_spot_ruling,    &ac_sg_sniper_shot_ruling,
  &ac_sg_mobility_ruling,     &ac_sg_sniper_move_ruling,    &ac_sg_combat_move_ruling,
  &ac_sg_stealth_move_ruling, &ac_sg_detection_ruling,      NULL,
};

const AcModule ac_sg_rulings_module = { N_ ("Stargrunt II"), .rulings = rulings };
