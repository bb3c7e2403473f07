/* One shot, from the target's dive for cover to its confidence test. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/fire.h"
#include "rules/stargrunt/rulings/interrupts.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/snipers.h"

#define SHELL_BURST ((AcSgMultiple){ 8, 1 }) /* A heavy weapon's impact on troops who are spread out. */
#define BULLETPROOF_CLASS 2

/* Fills in the AC_SG_TARGETED part of a ruling's facts. */
#define AIMED_AT(world, shot, target)                                                                                  \
  .range_m = (shot)->range_m, .cover = ac_sg_cover (world, target), .works = ac_sg_works (world, target),              \
  .from_above = (shot)->from_above, .in_position = (target)->in_position

/* The troops are the fork's own copies, so they stay good as the shot changes them. */
typedef struct
{
  AcUmpire *umpire;
  AcSgShot shot; /* With its range worked out. */
  AcSgTroops *firer, *target;
  AcSgBattery battery;
  AcSgElement *weapon;
  int die, roll; /* Its firepower die, and what that showed if sustained fire has rolled it. */
  AcSgLosses losses;
  AcSgShotOutcome outcome;
} Volley;

static void
rule_for_firer (const Volley *volley, const AcRulingType *type, const void *facts, void *result)
{
  ac_rule (volley->umpire, type, ac_sg_about (volley->umpire, volley->shot.firer), facts, result);
}

static AcSgReaction
react (const Volley *volley)
{
  const AcSgTroops *target = volley->target;
  AcSgIpReactionFacts facts = { target->quality, target->leadership, volley->shot.seeks_cover };
  AcSgIpReaction result;

  if (!ac_sg_options (volley->umpire->world)->ip_reaction || target->type == AC_SG_VEHICLE || target->in_position)
    return AC_SG_CARRIES_ON;
  ac_rule (volley->umpire, &ac_sg_ip_reaction_ruling, ac_sg_about (volley->umpire, target->unit), &facts, &result);
  return result.reaction;
}

static void
try_for_cover (Volley *volley)
{
  AcId unit = volley->target->unit;
  bool found = ac_sg_finds_position (volley->umpire, unit);

  volley->outcome.took_cover = true;
  ac_sg_note (volley->umpire, unit,
              found ? N_ ("%s dived for cover, and is in position") : N_ ("%s dived for cover, and found none"),
              ac_sg_name (volley->umpire->world, unit));
}

static void
sustain (Volley *volley)
{
  AcSgSustainedFacts facts = { volley->die, volley->shot.sustained_shot };
  AcSgSustained result;

  rule_for_firer (volley, &ac_sg_sustained_fire_ruling, &facts, &result);
  volley->die = result.weapon == AC_SG_WEAPON_EXHAUSTED ? 0 : result.die;
  volley->roll = result.roll;
  volley->outcome.weapon = result.weapon;
  if (result.weapon != AC_SG_WEAPON_JAMMED && result.weapon != AC_SG_WEAPON_BROKEN)
    return;

  g_autofree char *who = ac_sg_watcher_name (volley->umpire->world, volley->firer->unit, volley->battery.lead);
  volley->weapon->state = result.weapon;
  ac_sg_note (volley->umpire, volley->firer->unit,
              result.weapon == AC_SG_WEAPON_JAMMED ? N_ ("%s jammed") : N_ ("%s broke"), who);
}

static void
suppress (Volley *volley)
{
  volley->losses.first_suppression = ac_sg_suppress (volley->umpire, volley->target->unit);
  volley->outcome.suppressed = true;
}

static void
hit (Volley *volley, AcSgVictim victim)
{
  const AcWorld *world = volley->umpire->world;
  const AcSgElement *weapon = volley->weapon;

  ac_sg_hit_figure (volley->umpire, volley->target->unit,
                    weapon->arm == AC_SG_HEAVY_WEAPON ? SHELL_BURST
                                                      : (AcSgMultiple){ weapon->impact_die, weapon->impact_times },
                    ac_sg_cover_shifts (ac_sg_cover (world, volley->target), ac_sg_works (world, volley->target),
                                        volley->shot.from_above),
                    victim, &volley->losses);
}

static void
fire_at_infantry (Volley *volley)
{
  const AcSgTroops *firer = volley->firer;
  AcSgFireFacts facts = { firer->quality,
                          volley->die,
                          ac_sg_weapon_die (firer, ac_sg_element (firer, volley->battery.support[0])),
                          ac_sg_weapon_die (firer, ac_sg_element (firer, volley->battery.support[1])),
                          volley->roll,
                          volley->weapon->arm == AC_SG_HEAVY_WEAPON,
                          AIMED_AT (volley->umpire->world, &volley->shot, volley->target) };
  AcSgFire fire;
  AcSgHits result;

  rule_for_firer (volley, &ac_sg_fire_ruling, &facts, &fire);
  if (fire.success != AC_SG_FAILURE)
    suppress (volley);
  if (fire.success != AC_SG_MAJOR_SUCCESS || fire.range_die == 0)
    return;
  rule_for_firer (volley, &ac_sg_hits_ruling, &(AcSgHitsFacts){ fire.score, fire.range_die }, &result);
  for (int i = 0; i < result.hits; i++)
    hit (volley, AC_SG_ANY_FIGURE);
}

static bool
is_a_pair (const AcWorld *world, const AcSgTroops *sniper)
{
  return ac_sg_options (world)->spotters && ac_sg_has_spotter (sniper);
}

static bool
is_handicapped (const AcWorld *world, const AcSgTroops *sniper)
{
  return ac_sg_options (world)->spotters && !ac_sg_has_spotter (sniper);
}

bool
ac_sg_spot_figure (AcUmpire *umpire, const AcSgShot *shot)
{
  AcSgTroops *sniper = ac_sg_edit_troops (umpire->world, shot->firer);
  const AcSgTroops *target = ac_sg_troops (umpire->world, shot->target);
  bool pair = is_a_pair (umpire->world, sniper);
  AcSgSpotFacts facts = { sniper->quality, pair ? sniper->spotter_sensor_die : sniper->sensor_die, pair,
                          sniper->spotter_quality, AIMED_AT (umpire->world, shot, target) };
  AcSgPassed result;

  ac_rule (umpire, &ac_sg_sniper_spot_ruling, ac_sg_about (umpire, shot->firer), &facts, &result);
  sniper->picked = result.passed ? shot->target : AC_NO_ID;
  return result.passed;
}

static void
snipe (Volley *volley)
{
  const AcWorld *world = volley->umpire->world;
  AcSgTroops *sniper = volley->firer;
  bool spotted = !ac_sg_options (world)->sniper_identification || sniper->picked == volley->target->unit;
  AcSgSniperShotFacts facts = { sniper->quality, volley->die, spotted, is_handicapped (world, sniper),
                                AIMED_AT (world, &volley->shot, volley->target) };
  AcSgSniperShot result;

  rule_for_firer (volley, &ac_sg_sniper_shot_ruling, &facts, &result);
  if (result.hit != AC_SG_SNIPER_OUT_OF_RANGE)
    suppress (volley);
  if (result.hit == AC_SG_HITS_AT_RANDOM)
    hit (volley, AC_SG_ANY_FIGURE);
  else if (result.hit == AC_SG_HITS_CHOSEN)
    hit (volley, volley->shot.spares_leader ? AC_SG_NOT_THE_LEADER : AC_SG_THE_LEADER);
  if (result.revealed && sniper->hidden)
    {
      ac_sg_reveal (volley->umpire, sniper->unit);
      ac_sg_note (volley->umpire, sniper->unit, N_ ("The shot gave %s away"), ac_sg_name (world, sniper->unit));
    }
}

static void
fire_at_vehicle (Volley *volley)
{
  const AcWorld *world = volley->umpire->world;
  const AcSgElement *weapon = volley->weapon;
  bool handicapped = weapon->arm == AC_SG_SNIPER_RIFLE && is_handicapped (world, volley->firer);
  bool bullets = weapon->arm == AC_SG_SMALL_ARMS || (weapon->arm == AC_SG_SUPPORT && weapon->automatic);
  AcSgHeavyFireFacts facts = {
    volley->firer->quality,       ac_sg_shift (volley->die, -handicapped),        volley->roll, ac_sg_mount (weapon),
    volley->target->vehicle_size, AIMED_AT (world, &volley->shot, volley->target)
  };
  const char *name = ac_sg_name (world, volley->target->unit);
  AcSgOpposed result;

  rule_for_firer (volley, &ac_sg_heavy_fire_ruling, &facts, &result);
  if (result.success == AC_SG_FAILURE)
    ac_sg_note (volley->umpire, volley->target->unit, N_ ("%s was fired on, to no effect"), name);
  else if (bullets && volley->target->vehicle_armour >= BULLETPROOF_CLASS)
    ac_sg_note (volley->umpire, volley->target->unit, N_ ("Bullets cannot pierce the armour of %s"), name);
  else
    ac_sg_strike_vehicle (volley->umpire, volley->target->unit,
                          (AcSgBlow){ { weapon->impact_die, weapon->impact_times },
                                      weapon->size,
                                      result.success == AC_SG_MAJOR_SUCCESS });
}

static void
fire_on_foot (Volley *volley)
{
  AcUmpire *umpire = volley->umpire;
  AcId target = volley->target->unit;

  (volley->weapon->arm == AC_SG_SNIPER_RIFLE ? snipe : fire_at_infantry) (volley);
  ac_sg_note (umpire, target,
              volley->outcome.suppressed ? N_ ("%s was fired on, and suppressed")
                                         : N_ ("%s was fired on, to no effect"),
              ac_sg_name (umpire->world, target));
  ac_sg_count_cost (umpire, target, &volley->losses);
}

static void
let_fly (Volley *volley)
{
  const AcWorld *world = volley->umpire->world;
  bool on_foot = volley->target->type != AC_SG_VEHICLE;

  if (on_foot && volley->weapon->arm == AC_SG_SNIPER_RIFLE && ac_sg_options (world)->sniper_identification
      && is_a_pair (world, volley->firer) && volley->firer->picked != volley->target->unit)
    ac_sg_spot_figure (volley->umpire, &volley->shot);

  AcSgReaction reaction = react (volley);
  if (reaction == AC_SG_COVER_BEFORE_FIRE)
    try_for_cover (volley);
  if (volley->shot.sustained_shot)
    sustain (volley);
  if (volley->die)
    (on_foot ? fire_on_foot : fire_at_vehicle) (volley);
  if (reaction == AC_SG_COVER_AFTER_FIRE && volley->target->figures > 0)
    try_for_cover (volley);
}

AcSgShotOutcome
ac_sg_resolve_shot (AcUmpire *umpire, const AcSgShot *shot)
{
  AcWorld *world = umpire->world;
  Volley volley = { umpire, *shot, ac_sg_edit_troops (world, shot->firer), ac_sg_edit_troops (world, shot->target),
                    ac_sg_battery (world, shot) };
  AcSgConfidence before = volley.target->confidence;

  volley.shot.range_m = shot->range_m ? shot->range_m : ac_sg_range (world, shot->firer, shot->target);
  volley.weapon = ac_sg_edit_element (world, shot->firer, volley.battery.lead);
  if (!volley.weapon)
    {
      ac_sg_note (umpire, shot->firer, N_ ("%s has no weapon that can fire"), ac_sg_name (world, shot->firer));
      return volley.outcome;
    }
  volley.die = ac_sg_weapon_die (volley.firer, volley.weapon);
  volley.target->fired_on = ac_campaign (world)->turn;
  let_fly (&volley);

  volley.firer->picked = volley.weapon->arm == AC_SG_SNIPER_RIFLE ? AC_NO_ID : volley.firer->picked;
  volley.weapon->shots++;
  for (int i = 0; i < AC_SG_MAX_SUPPORT && volley.battery.support[i]; i++)
    ac_sg_edit_element (world, shot->firer, volley.battery.support[i])->shots++;
  volley.outcome.stopped = !ac_sg_is_fighting (world, volley.target) || volley.target->panicked
                           || (volley.target->confidence > before && volley.target->confidence >= AC_SG_BROKEN);
  return volley.outcome;
}
