/* Overwatch and snap fire, and the action that goes on after them. */
#include "rules/stargrunt/rulings/interrupts.h"
#include "rules/stargrunt/combat/combat.h"
#include "rules/stargrunt/table/play.h"
#include "umpire/authority.h"

#define WATCHER_FIELDS                                                                                                 \
  AC_SG_UNIT_FIELD (AcSgInterruptArgs),                                                                                \
      AC_INT (AcSgInterruptArgs, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS, .unlisted = true,                     \
              .help = N_ ("The weapon’s number in the unit; 0 for the first that is offered"))

static const AcField no_fields[] = { { NULL } };
static const AcField watcher_fields[] = { WATCHER_FIELDS, { NULL } };
static const AcField shot_fields[] = {
  WATCHER_FIELDS,
  AC_POINT (AcSgInterruptArgs, at, N_ ("Where"), .help = N_ ("The point of the target’s move at which it is caught")),
  AC_SG_INCHES_FIELD (AcSgInterruptArgs),
  AC_CHOICE (AcSgInterruptArgs, cover, N_ ("Cover on the way"), ac_sg_cover_choices,
             .help = N_ ("If it is caught between the two ends of its move")),
  { NULL },
};

static const AcSgDeclared *
need_declared (const AcWorld *world, GError **error)
{
  const AcSgDeclared *declared = ac_sg_declared (world);

  if (declared && !declared->resuming)
    return declared;
  g_set_error_literal (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No action is waiting to be interrupted."));
  return NULL;
}

static AcSgDeclared *
edit_declared (AcWorld *fork)
{
  return ac_world_edit (fork, ac_sg_declared (fork));
}

static bool
check_no_trigger (const AcWorld *world, const GArray *chances, GError **error)
{
  AC_EACH (AcSgChance, chance, chances)
    if (chance->type == AC_SG_TRIGGER_TEST)
      return ac_refuse (error, _ ("%s must first test to hold their fire, unless they cannot see."),
                        ac_sg_name (world, chance->unit));
  return true;
}

static bool
find_chance (const AcWorld *world, const AcSgInterruptArgs *args, AcSgChanceType type, AcSgChance *found,
             GError **error)
{
  const AcSgDeclared *declared = need_declared (world, error);
  g_autoptr (GArray) chances = declared ? ac_sg_chances (world, declared) : NULL;

  if (!declared || (type != AC_SG_TRIGGER_TEST && !check_no_trigger (world, chances, error)))
    return false;
  AC_EACH (AcSgChance, chance, chances)
    if (chance->type == type && chance->unit == args->unit && (!args->element || chance->element == args->element))
      {
        *found = *chance;
        if (ac_point_is_set (args->at))
          found->at = ac_sg_point_on_way (world, declared, args->at);
        found->range_m = ac_sg_typed_range (args->range, ac_sg_metres (ac_sg_place (world, args->unit), found->at));
        return true;
      }
  return ac_refuse (error, _ ("%s is not offered that against this action: %s."), ac_sg_name (world, args->unit),
                    _ (ac_sg_chance_choices[type].label));
}

static AcSgAnswer *
answer (AcWorld *fork, const AcSgChance *chance, AcSgAnswerState state)
{
  AcSgDeclared *declared = edit_declared (fork);
  AcSgAnswer *given = NULL;

  AC_EACH_MUTABLE (AcSgAnswer, earlier, declared->answers)
    if (earlier->unit == chance->unit && earlier->element == chance->element && earlier->state == AC_SG_FIRES_AFTER)
      given = earlier;
  given = given ? given : ac_array_grow (declared->answers);
  *given = (AcSgAnswer){ chance->unit, chance->element, state };
  return given;
}

/* A whole sniper team fires only its rifle. */
static int
weapon_for (const AcWorld *world, const AcSgChance *chance)
{
  const AcSgTroops *troops = ac_sg_troops (world, chance->unit);
  bool snipes = troops->type == AC_SG_SNIPER_TEAM || ac_sg_why_unfit (world, troops, AC_SG_DO_FIRE, 0);

  for (int number = 1; !chance->element && snipes && number <= (int) troops->elements->len; number++)
    if (!ac_sg_why_unfit (world, troops, AC_SG_DO_SNIPE, number))
      return number;
  return chance->element ? chance->element : AC_SG_WHOLE_UNIT;
}

/* Fires, and takes the firer off overwatch unless it can keep up its fire. */
static AcSgShotOutcome
shoot (AcUmpire *umpire, const AcSgChance *chance, AcId target)
{
  AcWorld *world = umpire->world;
  AcSgShot shot = { chance->unit, target, weapon_for (world, chance), MAX (chance->range_m, 1) };
  const AcSgElement *weapon = ac_sg_element (ac_sg_troops (world, chance->unit), shot.element);
  int die = weapon ? weapon->firepower_die : 0;

  if (weapon && weapon->overwatch && weapon->automatic && weapon->arm != AC_SG_SMALL_ARMS
      && ac_sg_options (world)->sustained_fire && ac_sg_sustained_die (die, weapon->shots + 1))
    shot.sustained_shot = weapon->shots + 1;
  if (!weapon || weapon->arm != AC_SG_SNIPER_RIFLE)
    ac_sg_reveal (umpire, chance->unit);

  AcSgShotOutcome outcome = ac_sg_resolve_shot (umpire, &shot);
  bool keeps_watch = shot.sustained_shot && chance->type != AC_SG_TRIGGER_TEST && outcome.weapon == AC_SG_WEAPON_READY
                     && ac_sg_sustained_die (die, shot.sustained_shot + 1);
  if (chance->element)
    ac_sg_edit_element (world, chance->unit, chance->element)->overwatch = keeps_watch;
  else
    ac_sg_end_overwatch (world, chance->unit);
  return outcome;
}

static void
shoot_first (AcUmpire *umpire, const AcSgChance *chance, AcSgCover cover)
{
  AcWorld *world = umpire->world;
  AcSgDeclared *declared = edit_declared (world);
  AcSgTroops *target = ac_sg_edit_troops (world, declared->unit);
  bool there = ac_point_equal (chance->at, declared->to) && !ac_has_text (declared->command);

  if (!ac_point_equal (chance->at, ac_sg_place (world, declared->unit)))
    ac_sg_arrive (umpire, declared->unit, chance->at, there ? declared->cover : cover,
                  there ? declared->works : AC_SG_NO_WORKS);
  answer (world, chance, AC_SG_ANSWERED);

  AcSgShotOutcome outcome = shoot (umpire, chance, declared->unit);
  declared->fired_on = true;
  if (declared->retreating)
    target->in_position = false;
  else
    declared->stopped |=
        outcome.took_cover || outcome.stopped || (outcome.suppressed && ac_sg_options (world)->suppression_halts);
}

static bool
trigger (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgInterruptArgs *args = data;
  AcSgChance chance;

  if (!find_chance (umpire->world, args, AC_SG_TRIGGER_TEST, &chance, error))
    return false;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, chance.unit, chance.element);
  bool holds = ac_sg_passes (umpire, &ac_sg_trigger_ruling, chance.unit);
  g_array_append_vals (ac_sg_edit_table (umpire->world)->tested, &(AcSgWatcher){ chance.unit, chance.element }, 1);
  if (!holds)
    shoot_first (umpire, &chance, args->cover);
  ac_sg_record (umpire, chance.unit, holds ? N_ ("%s held their fire") : N_ ("%s opened fire too soon"), who);
  return true;
}

static bool
overwatch_fire (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgInterruptArgs *args = data;
  AcSgChance chance;

  if (!find_chance (umpire->world, args, AC_SG_OVERWATCH_FIRE, &chance, error))
    return false;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, chance.unit, chance.element);
  bool first = ac_sg_passes (umpire, &ac_sg_overwatch_ruling, chance.unit);
  if (first)
    shoot_first (umpire, &chance, args->cover);
  else
    answer (umpire->world, &chance, AC_SG_FIRES_AFTER)->range_m = ac_sg_typed_range (args->range, 0);
  ac_sg_record (umpire, chance.unit,
                first ? N_ ("%s fired from overwatch, before the enemy could act")
                      : N_ ("%s will fire after the enemy acts"),
                who);
  return true;
}

static bool
snap_fire (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgInterruptArgs *args = data;
  AcWorld *world = umpire->world;
  AcSgChance chance;

  if (!find_chance (world, args, AC_SG_SNAP_FIRE, &chance, error))
    return false;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, chance.unit, chance.element);
  if (!ac_sg_passes (umpire, &ac_sg_snap_fire_ruling, chance.unit))
    {
      answer (world, &chance, AC_SG_TOO_SLOW);
      ac_sg_record (umpire, chance.unit, N_ ("%s was too slow for snap fire"), who);
      return true;
    }

  AcSgTable *table = ac_sg_edit_table (world);
  table->snapped = true;
  table->last_side = ac_unit (world, chance.unit)->entity.side;
  ac_sg_refresh (world, chance.unit);
  ac_sg_edit_troops (world, chance.unit)->actions = 0;
  shoot_first (umpire, &chance, args->cover);
  ac_sg_record (umpire, chance.unit, N_ ("%s spent its activation on snap fire"), who);
  return true;
}

static bool
cannot_see (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgInterruptArgs *args = data;
  const AcSgDeclared *declared = need_declared (umpire->world, error);
  g_autoptr (GArray) chances = declared ? ac_sg_chances (umpire->world, declared) : NULL;
  bool offered = false;

  AC_EACH (AcSgChance, chance, chances)
    if (chance->unit == args->unit && (!args->element || chance->element == args->element))
      {
        answer (umpire->world, chance, AC_SG_CANNOT_SEE);
        offered = true;
      }
  ac_log (umpire, N_ ("%s has no line of sight"), ac_sg_name (umpire->world, args->unit));
  return offered
         || (declared
             && ac_refuse (error, _ ("%s has no chance to interrupt."), ac_sg_name (umpire->world, args->unit)));
}

static bool
give_again (AcUmpire *umpire, GError **error)
{
  AcSgDeclared *declared = edit_declared (umpire->world);
  const AcCommand *command = ac_system_command (umpire->system, declared->command);
  g_autoptr (JsonObject) given = command ? ac_json_parse_object (declared->args ? declared->args : "", NULL) : NULL;
  ac_autoboxed void *args = given ? ac_command_args (command, umpire->world, given, NULL) : NULL;

  if (!args || !ac_record_field (&command->args, "overrule"))
    return ac_refuse (error, _ ("That action can no longer be carried out. Stop it instead."));
  declared->resuming = true;
  return ac_record_check (&command->args, args, error) && command->run (umpire, args, error);
}

static bool
carry_out (AcUmpire *umpire, const AcSgDeclared *declared, GError **error)
{
  if (ac_has_text (declared->command))
    return give_again (umpire, error);
  if (!ac_point_is_set (declared->to))
    return true;

  g_autofree char *where = ac_sg_whereabouts (umpire->world, declared->to);
  ac_sg_arrive (umpire, declared->unit, declared->to, declared->cover, declared->works);
  ac_sg_record (umpire, declared->unit, N_ ("%s moved to %s"), ac_sg_name (umpire->world, declared->unit), where);
  return true;
}

static bool
is_still_watching (const AcWorld *world, const AcSgAnswer *late)
{
  const AcSgTroops *troops = ac_sg_troops (world, late->unit);
  const AcSgElement *weapon = troops ? ac_sg_element (troops, late->element) : NULL;

  return troops && ac_sg_is_fighting (world, troops) && (weapon ? weapon->overwatch : troops->together);
}

static void
fire_late_shots (AcUmpire *umpire, AcId target, const GArray *answers)
{
  const AcWorld *world = umpire->world;

  AC_EACH (AcSgAnswer, late, answers)
    {
      if (late->state != AC_SG_FIRES_AFTER || !ac_sg_troops (world, late->unit))
        continue;

      g_autofree char *who = ac_sg_watcher_name (world, late->unit, late->element);
      bool fires = is_still_watching (world, late) && ac_sg_is_fighting (world, ac_sg_troops (world, target));
      ac_detail (umpire, fires ? N_ ("%s then fired from overwatch") : N_ ("%s lost the shot"), who);
      if (fires)
        shoot (umpire,
               &(AcSgChance){ AC_SG_LATE_SHOT, late->unit, late->element,
                              .range_m = late->range_m ? late->range_m : ac_sg_range (world, late->unit, target) },
               target);
    }
}

static bool
conclude (AcUmpire *umpire, bool goes_on, GError **error)
{
  AcWorld *world = umpire->world;
  const AcSgDeclared *waiting = need_declared (world, error);
  g_autoptr (GArray) chances = waiting ? ac_sg_chances (world, waiting) : NULL;

  if (!waiting || !check_no_trigger (world, chances, error))
    return false;
  if (!goes_on && waiting->retreating)
    return ac_refuse (error, _ ("%s is falling back, and cannot choose to stop."), ac_sg_name (world, waiting->unit));

  g_autoptr (AcEntity) copy = ac_entity_copy (&waiting->entity);
  const AcSgDeclared *declared = (const AcSgDeclared *) copy;
  const char *name = ac_sg_name (world, declared->unit);
  if (!goes_on)
    ac_sg_record (umpire, declared->unit, N_ ("%s stopped where it was"), name);
  else if (ac_sg_why_lost (world, declared))
    ac_sg_record (umpire, declared->unit, N_ ("%s could not finish its action"), name);
  else if (!carry_out (umpire, declared, error))
    return false;
  ac_world_delete (world, copy->id);
  fire_late_shots (umpire, declared->unit, declared->answers);
  return true;
}

static bool
carry_on (AcUmpire *umpire, const void *args, GError **error)
{
  return conclude (umpire, true, error);
}

static bool
halt (AcUmpire *umpire, const void *args, GError **error)
{
  return conclude (umpire, false, error);
}

#define ARGS(fields) AC_RECORD (AcSgInterruptArgs, fields)

const AcCommand ac_sg_trigger = { "stargrunt.trigger", N_ ("Test Trigger"), ARGS (shot_fields), trigger };
const AcCommand ac_sg_overwatch_fire = { "stargrunt.overwatch-fire", N_ ("Overwatch Fire"), ARGS (shot_fields),
                                         overwatch_fire };
const AcCommand ac_sg_snap_fire = { "stargrunt.snap-fire", N_ ("Snap Fire"), ARGS (shot_fields), snap_fire };
const AcCommand ac_sg_cannot_see = { "stargrunt.cannot-see", N_ ("Cannot See"), ARGS (watcher_fields), cannot_see };
const AcCommand ac_sg_carry_on = { "stargrunt.carry-on", N_ ("Carry On"), ARGS (no_fields), carry_on };
const AcCommand ac_sg_halt = { "stargrunt.halt", N_ ("Stop There"), ARGS (no_fields), halt };
