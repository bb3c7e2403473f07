/* What the combat commands share. */
#pragma once

#include "rules/stargrunt/combat/combat.h"
#include "rules/stargrunt/rulings/assault.h"
#include "rules/stargrunt/rulings/vehicles.h"
#include "rules/stargrunt/table/play.h"

/* The last point at which a charge can be fired on. */
AcPoint ac_sg_end_of_charge (const AcWorld *world, AcId unit, AcId target);

/* The enemy infantry that these troops are hand to hand with, or NULL. */
const AcSgTroops *ac_sg_close_opponent (const AcWorld *world, const AcSgTroops *troops);

#define AC_SG_MAX_SUPPORT 2

/* clang-format off */
#define AC_SG_TARGET_FIELD(Type) AC_REF (Type, target, N_ ("Target"), "unit", .help = N_ ("Otherwise the nearest enemy"))
/* clang-format on */

/* The weapons of one shot, by their numbers. */
typedef struct
{
  int lead; /* 0 if nothing can fire. */
  int support[AC_SG_MAX_SUPPORT];
} AcSgBattery;

AcSgBattery ac_sg_battery (const AcWorld *world, const AcSgShot *shot);
AcSgMount ac_sg_mount (const AcSgElement *weapon);

/* In metres. */
int ac_sg_weapon_band (const AcSgTroops *firer, const AcSgElement *weapon, const AcSgTroops *target);

/* For small arms, that of all the figures who carry them. */
int ac_sg_weapon_die (const AcSgTroops *troops, const AcSgElement *weapon);

/* The sniper's spot, by the spotter if there is one and that rule is in play. It sets or clears the pick. */
bool ac_sg_spot_figure (AcUmpire *umpire, const AcSgShot *shot);

/* What one attack has done to a unit. */
typedef struct
{
  int wounded, dead;
  bool leader_hit, first_suppression, bombarded;
} AcSgLosses;

typedef enum
{
  AC_SG_ANY_FIGURE,
  AC_SG_THE_LEADER,
  AC_SG_NOT_THE_LEADER
} AcSgVictim;

void ac_sg_lose_figure (AcUmpire *umpire, AcId unit, AcSgFate fate, bool leader, AcSgLosses *losses);

/* One hit on a unit on foot, with so many shifts of cover. */
void ac_sg_hit_figure (AcUmpire *umpire, AcId unit, AcSgMultiple impact, int cover, AcSgVictim victim,
                       AcSgLosses *losses);

void ac_sg_report_losses (AcUmpire *umpire, AcId unit, const AcSgLosses *losses);
AcSgUnderFireFacts ac_sg_ordeal (const AcSgTroops *troops, const AcSgLosses *losses);

bool ac_sg_test_confidence (AcUmpire *umpire, AcId unit, int threat);
bool ac_sg_stand_firm (AcUmpire *umpire, AcId unit, AcSgMenace menace, int threat);

/* Reports the losses, and takes whatever confidence test they call for. */
void ac_sg_count_cost (AcUmpire *umpire, AcId unit, const AcSgLosses *losses);

typedef struct
{
  AcSgMultiple impact;
  int size;
  bool major;
} AcSgBlow;

/* Impact against armour; and if that knocks the vehicle out, its crew's escape and bail-out. */
void ac_sg_strike_vehicle (AcUmpire *umpire, AcId vehicle, AcSgBlow blow);

/* A line under the referee's, and the same for those who command the unit. It takes what ac_message does. */
#define ac_sg_note(umpire, unit, ...) ac_sg_take_note (umpire, unit, ac_message (__VA_ARGS__))
void ac_sg_take_note (AcUmpire *umpire, AcId unit, char *message);

/* These refuse a formation, and a unit that is off the table or out of action. */
const AcSgTroops *ac_sg_need_fighting (const AcWorld *world, AcId unit, GError **error);
const AcSgTroops *ac_sg_need_infantry (const AcWorld *world, AcId unit, GError **error);

/* An enemy of the unit that is still fighting, and that is not hidden unless the referee overrules. */
bool ac_sg_check_target (const AcWorld *world, AcId unit, AcId target, bool overrule, GError **error);

/* `given`, or else the nearest enemy if there is one. */
AcId ac_sg_likely_target (const AcWorld *world, AcId unit, AcId given);

extern const AcCommand ac_sg_fire, ac_sg_pick_target, ac_sg_snipe, ac_sg_assault, ac_sg_fight_on;
extern const AcCommand ac_sg_confidence_test, ac_sg_reaction_test, ac_sg_face_vehicle, ac_sg_bombard;
extern const AcCommand ac_sg_hit_vehicle, ac_sg_abandon, ac_sg_passengers;
