/* What a unit's state does not let it do. */
#include "rules/stargrunt/table/interrupts.h"

const AcChoice ac_sg_deed_choices[] = {
  { "move", N_ ("Move") },
  { "combat-move", N_ ("Combat Move") },
  { "fast-stealth", N_ ("Fast Stealth") },
  { "slow-stealth", N_ ("Slow Stealth") },
  { "hidden-move", N_ ("Hidden Move") },
  { "fire", N_ ("Fire") },
  { "assault", N_ ("Close Assault") },
  { "pick-target", N_ ("Pick Target") },
  { "snipe", N_ ("Snipe") },
  { "observe", N_ ("Observe") },
  { "go-in-position", N_ ("Go in Position") },
  { "leave-position", N_ ("Leave Position") },
  { "clear-suppression", N_ ("Clear Suppression") },
  { "overwatch", N_ ("Overwatch") },
  { "clear-jam", N_ ("Clear Jam") },
  { "repair", N_ ("Repair") },
  { "reorganise", N_ ("Reorganise") },
  { "communicate", N_ ("Communicate") },
  { "transfer", N_ ("Transfer Action") },
  { NULL },
};

bool
ac_sg_is_move (AcSgDeed deed)
{
  return deed <= AC_SG_DO_HIDDEN_MOVE;
}

const char *
ac_sg_why_silent (const AcSgTroops *troops, const AcSgElement *element)
{
  if (element->state == AC_SG_WEAPON_JAMMED)
    return _ ("The weapon is jammed");
  if (element->state == AC_SG_WEAPON_BROKEN)
    return _ ("The weapon is broken");
  if (element->arm == AC_SG_SMALL_ARMS && ac_sg_riflemen (troops) == 0)
    return _ ("No figure is left to fire it");
  return element->shots > 0 ? _ ("The weapon has fired this turn") : NULL;
}

static const char *
why_not_weapon (const AcSgTroops *troops, AcSgDeed deed, const AcSgElement *element)
{
  bool sniping = deed == AC_SG_DO_SNIPE || deed == AC_SG_DO_PICK_TARGET;

  if (deed == AC_SG_DO_CLEAR_JAM)
    return element->state == AC_SG_WEAPON_JAMMED ? NULL : _ ("No weapon is jammed");
  if (deed == AC_SG_DO_REPAIR)
    return element->state == AC_SG_WEAPON_BROKEN ? NULL : _ ("No weapon is broken");
  if (sniping && element->arm != AC_SG_SNIPER_RIFLE)
    return _ ("It has no sniper rifle");
  if (deed == AC_SG_DO_OVERWATCH && element->overwatch)
    return _ ("It is on overwatch already");
  return ac_sg_why_silent (troops, element);
}

static const char *
why_no_weapon (const AcSgTroops *troops, AcSgDeed deed, int number)
{
  bool sniping = deed == AC_SG_DO_SNIPE || deed == AC_SG_DO_PICK_TARGET;
  const char *why = sniping ? _ ("It has no sniper rifle") : _ ("It has no weapon for that");

  if (number > 0)
    return ac_sg_element (troops, number) ? why_not_weapon (troops, deed, ac_sg_element (troops, number)) : why;
  AC_EACH (AcSgElement, element, troops->elements)
    {
      if ((sniping || deed == AC_SG_DO_FIRE) && sniping != (element->arm == AC_SG_SNIPER_RIFLE))
        continue;
      why = why_not_weapon (troops, deed, element);
      if (!why)
        return NULL;
    }
  return why;
}

static const char *
why_not_stealthy (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  const AcSgOptions *options = ac_sg_options (world);
  bool creeps = troops->hidden && troops->type == AC_SG_SNIPER_TEAM;

  if (deed == AC_SG_DO_HIDDEN_MOVE && !creeps)
    return _ ("Only a hidden sniper moves among dummies");
  if (deed != AC_SG_DO_HIDDEN_MOVE && creeps && options->hidden_movement)
    return _ ("A hidden sniper makes a hidden move");
  return ac_sg_move_die (world, troops) > 4 ? NULL : _ ("A unit that moves 4″ has no slower die");
}

bool
ac_sg_deed_applies (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  const AcSgOptions *options = ac_sg_options (world);
  bool on_foot = troops->type != AC_SG_VEHICLE;

  switch (deed)
    {
    case AC_SG_DO_FAST_STEALTH:
    case AC_SG_DO_SLOW_STEALTH:
      return on_foot && options->stealth;
    case AC_SG_DO_HIDDEN_MOVE:
      return troops->type == AC_SG_SNIPER_TEAM && options->hidden_movement;
    case AC_SG_DO_PICK_TARGET:
      return options->sniper_identification;
    case AC_SG_DO_OVERWATCH:
      return options->overwatch;
    case AC_SG_DO_ASSAULT:
    case AC_SG_DO_GO_IN_POSITION:
    case AC_SG_DO_LEAVE_POSITION:
      return on_foot;
    default:
      return true;
    }
}

static const char *
why_not_for_kit (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed, int element)
{
  switch (deed)
    {
    case AC_SG_DO_MOVE:
    case AC_SG_DO_COMBAT_MOVE:
      return troops->damage == AC_SG_IMMOBILISED ? _ ("It is immobilised") : NULL;
    case AC_SG_DO_FAST_STEALTH:
    case AC_SG_DO_SLOW_STEALTH:
    case AC_SG_DO_HIDDEN_MOVE:
      return why_not_stealthy (world, troops, deed);
    case AC_SG_DO_GO_IN_POSITION:
      return troops->in_position ? _ ("It is in position already") : NULL;
    case AC_SG_DO_LEAVE_POSITION:
      return troops->in_position ? NULL : _ ("It is not in position");
    case AC_SG_DO_CLEAR_SUPPRESSION:
      return troops->suppression > 0 || troops->panicked ? NULL : _ ("It is not suppressed");
    case AC_SG_DO_REPAIR:
      if (!troops->technician && !why_no_weapon (troops, deed, element))
        return _ ("It has no ordnance technician");
      G_GNUC_FALLTHROUGH;
    case AC_SG_DO_FIRE:
    case AC_SG_DO_PICK_TARGET:
    case AC_SG_DO_SNIPE:
    case AC_SG_DO_OVERWATCH:
    case AC_SG_DO_CLEAR_JAM:
      return why_no_weapon (troops, deed, element);
    default:
      return NULL;
    }
}

static const char *
why_not_for_nerve (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  bool shoots = deed == AC_SG_DO_FIRE || deed == AC_SG_DO_SNIPE;
  bool fights = shoots || deed == AC_SG_DO_ASSAULT || deed == AC_SG_DO_OVERWATCH;
  bool lies_low = deed == AC_SG_DO_OBSERVE || deed == AC_SG_DO_COMMUNICATE || deed == AC_SG_DO_TRANSFER
                  || (deed == AC_SG_DO_REORGANISE && (troops->cover || troops->works));
  bool returns_fire = shoots && troops->fired_on > 0 && troops->fired_on >= ac_campaign (world)->turn - 1;

  if (deed == AC_SG_DO_CLEAR_SUPPRESSION)
    return NULL;
  if (troops->panicked)
    return _ ("It is panicked");
  if (troops->suppression > 0 && troops->type != AC_SG_VEHICLE && !lies_low)
    return _ ("It is suppressed");
  if (troops->confidence == AC_SG_ROUTED && fights)
    return _ ("It is Routed, and will only withdraw");
  if (troops->confidence == AC_SG_BROKEN && fights && !returns_fire)
    return _ ("It is Broken, and only returns fire");
  return NULL;
}

const char *
ac_sg_why_unfit (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed, int element)
{
  if (!ac_unit_is_on_map (world, ac_unit (world, troops->unit)))
    return _ ("It is not on the table");
  if (!ac_sg_is_fighting (world, troops))
    return _ ("It is out of action");
  if (!ac_sg_deed_applies (world, troops, deed))
    return _ ("The rules in play do not give it that action");

  const char *why = why_not_for_nerve (world, troops, deed);
  return why ? why : why_not_for_kit (world, troops, deed, element);
}

static const char *
why_not_now (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  int actions = ac_sg_actions_left (world, troops);
  bool may_follow_overwatch = deed == AC_SG_DO_OVERWATCH || deed >= AC_SG_DO_REORGANISE;

  if (ac_campaign (world)->finished)
    return _ ("The battle is over");
  if (!ac_sg_is_fighting (world, troops))
    return NULL;
  if (actions == 0)
    return _ ("It has no action left this turn");
  if (deed == AC_SG_DO_ASSAULT && actions < AC_SG_ACTIONS)
    return _ ("A close assault takes both actions");
  if (troops->watching && !may_follow_overwatch)
    return _ ("After setting overwatch it may only reorganise, communicate or transfer");
  return NULL;
}

const char *
ac_sg_why_not (const AcWorld *world, AcId unit, AcSgDeed deed, int element)
{
  const AcSgTroops *troops = ac_sg_troops (world, unit);

  if (!troops)
    return _ ("It is a formation");

  /* Activating ends its overwatch, so an element that is still watching from last turn can be set again. */
  g_autoptr (AcEntity) copy = ac_entity_copy (&troops->entity);
  AcSgTroops *acting = (AcSgTroops *) copy;
  AC_EACH_MUTABLE (AcSgElement, each, acting->elements)
    each->overwatch = each->overwatch && acting->activated;

  const char *why = why_not_now (world, acting, deed);
  return why ? why : ac_sg_why_unfit (world, acting, deed, element);
}
