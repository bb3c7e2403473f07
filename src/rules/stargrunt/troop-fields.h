/* The fields that a unit's record shares with the commands that write it. */
#pragma once

#include "rules/stargrunt/troops.h"

#define AC_SG_MAX_FALLEN 99

/* clang-format off */
#define AC_SG_WEAPON_FIELDS \
  AC_TEXT (AcSgElement, name, N_("Name")), \
  AC_CHOICE (AcSgElement, arm, N_("Class"), ac_sg_arm_choices), \
  AC_NUMBER (AcSgElement, firepower, N_("Firepower of each figure"), 0.5, 12, .initial = 2, \
             .only_if = "arm=small-arms"), \
  AC_SG_DIE (AcSgElement, firepower_die, N_("Firepower or fire control die"), 8, \
             .help = N_("Not used by small arms")), \
  AC_SG_DIE (AcSgElement, impact_die, N_("Impact die"), 10), \
  AC_INT (AcSgElement, impact_times, N_("Impact multiplier"), 1, 10, .initial = 1), \
  AC_INT (AcSgElement, size, N_("Size class"), 1, AC_SG_MAX_CLASS, .initial = 1), \
  AC_BOOL (AcSgElement, automatic, N_("Can sustain fire")), \
  AC_CHOICE (AcSgElement, state, N_("State"), ac_sg_weapon_state_choices)

#define AC_SG_MAKE_UP_FIELDS \
  AC_CHOICE (AcSgTroops, quality, N_("Quality"), ac_sg_quality_choices, .initial = AC_SG_REGULAR, AC_OWNER), \
  AC_INT (AcSgTroops, leadership, N_("Leadership"), 1, 3, .initial = 2, .help = N_("1 is the best"), AC_OWNER), \
  AC_CHOICE (AcSgTroops, motivation, N_("Motivation"), ac_sg_motivation_choices, \
             .initial = AC_SG_MEDIUM_MOTIVATION, AC_OWNER), \
  AC_CHOICE (AcSgTroops, confidence, N_("Confidence"), ac_sg_confidence_choices, AC_OWNER), \
  AC_CHOICE (AcSgTroops, cover, N_("Cover"), ac_sg_cover_choices, AC_OWNER), \
  AC_CHOICE (AcSgTroops, works, N_("Fighting position"), ac_sg_works_choices, AC_OWNER), \
  AC_BOOL (AcSgTroops, in_position, N_("In position"), AC_OWNER)

#define AC_SG_KIT_FIELDS \
  AC_CHOICE (AcSgTroops, type, N_("Type"), ac_sg_type_choices, AC_OWNER), \
  AC_INT (AcSgTroops, figures, N_("Fit figures or crew"), 0, AC_SG_MAX_FIGURES, .initial = 8, AC_OWNER), \
  AC_SG_DIE (AcSgTroops, armour_die, N_("Personal armour die"), 6, AC_OWNER, \
          .help = N_("Battledress 4, partial 6, full 8, light power 10, heavy power 12")), \
  AC_SG_DIE (AcSgTroops, move_die, N_("Movement die"), 6, AC_OWNER, \
          .help = N_("A normal move is as many inches as it has faces")), \
  AC_SG_DIE (AcSgTroops, sensor_die, N_("Sensor die"), 6, AC_OWNER, \
          .help = N_("Unaided 4, basic 6, enhanced 8, superior 10")), \
  AC_BOOL (AcSgTroops, technician, N_("Has an ordnance technician"), AC_OWNER), \
  AC_INT (AcSgTroops, vehicle_armour, N_("Armour class"), 0, AC_SG_MAX_CLASS, .only_if = "type=vehicle", AC_OWNER), \
  AC_INT (AcSgTroops, vehicle_size, N_("Size class"), 1, AC_SG_MAX_CLASS, .initial = 3, .only_if = "type=vehicle", \
          AC_OWNER), \
  AC_BOOL (AcSgTroops, infantry_trained, N_("Crew trained as infantry"), .only_if = "type=vehicle", AC_OWNER), \
  AC_CHOICE (AcSgTroops, spotter_quality, N_("Spotter’s quality"), ac_sg_quality_choices, .initial = AC_SG_REGULAR, \
             .only_if = "type=sniper-team", AC_OWNER), \
  AC_SG_DIE (AcSgTroops, spotter_sensor_die, N_("Spotter’s sensor die"), 8, \
          .only_if = "type=sniper-team", AC_OWNER)

#define AC_SG_FORTUNE_FIELDS \
  AC_INT (AcSgTroops, suppression, N_("Suppression markers"), 0, AC_SG_MAX_SUPPRESSION, AC_OWNER), \
  AC_BOOL (AcSgTroops, panicked, N_("Panicked"), AC_OWNER), \
  AC_INT (AcSgTroops, wounded, N_("Wounded"), 0, AC_SG_MAX_FALLEN, AC_OWNER), \
  AC_INT (AcSgTroops, untreated, N_("Wounded not yet treated"), 0, AC_SG_MAX_FALLEN, AC_OWNER), \
  AC_INT (AcSgTroops, dead, N_("Dead"), 0, AC_SG_MAX_FALLEN, AC_OWNER), \
  AC_CHOICE (AcSgTroops, damage, N_("Damage"), ac_sg_damage_choices, .only_if = "type=vehicle", AC_OWNER), \
  AC_BOOL (AcSgTroops, activated, N_("Activated this turn"), AC_OWNER), \
  AC_INT (AcSgTroops, actions, N_("Actions left in its activation"), 0, AC_SG_ACTIONS, AC_OWNER)
/* clang-format on */
