/* The actions of firing, picking a figure and sniping. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/ladder.h"

typedef struct
{
  AcId unit, target;
  int element;
  double range;
  bool from_above, seeks_cover, spares_leader;
  bool overrule;
} Args;

/* clang-format off */
#define AIM_FIELDS \
  AC_SG_UNIT_FIELD (Args), AC_SG_TARGET_FIELD (Args), \
  AC_INT (Args, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS, .help = N_ ("The weapon’s number in the unit; 0 for whatever will serve")), \
  AC_SG_INCHES_FIELD (Args), \
  AC_BOOL (Args, from_above, N_ ("From above"), .help = N_ ("A fighting position is then worth only its roof"))
#define SEEKS_COVER_FIELD \
  AC_BOOL (Args, seeks_cover, N_ ("Target wants cover"), .help = N_ ("It dives for cover even if it need not"))
/* clang-format on */

static const AcField fire_fields[] = { AIM_FIELDS, SEEKS_COVER_FIELD, AC_SG_OVERRULE_FIELD (Args), { NULL } };
static const AcField pick_fields[] = { AIM_FIELDS, AC_SG_OVERRULE_FIELD (Args), { NULL } };
static const AcField snipe_fields[] = {
  AIM_FIELDS,
  AC_BOOL (Args, spares_leader, N_ ("Pick another figure"), .help = N_ ("Otherwise the sniper picks the leader")),
  SEEKS_COVER_FIELD,
  AC_SG_OVERRULE_FIELD (Args),
  { NULL },
};

static void
suggest_target (const AcWorld *world, void *data)
{
  Args *args = data;
  const AcSgTroops *troops = ac_sg_troops (world, args->unit);

  args->target = ac_sg_likely_target (world, args->unit, args->target || !troops ? args->target : troops->picked);
}

/* The first that can fire, or failing that the last; 0 if it has none. */
static int
sniper_rifle (const AcSgTroops *troops)
{
  int found = 0;

  for (int number = 1; number <= (int) troops->elements->len; number++)
    if (ac_sg_element (troops, number)->arm == AC_SG_SNIPER_RIFLE
        && (!found || ac_sg_why_silent (troops, ac_sg_element (troops, found))))
      found = number;
  return found;
}

static bool
take_aim (const AcWorld *world, AcSgDeed deed, const Args *args, AcSgShot *shot, GError **error)
{
  const AcSgTroops *troops = ac_sg_need_fighting (world, args->unit, error);

  if (!troops || !ac_sg_check_target (world, args->unit, args->target, args->overrule, error))
    return false;

  const char *name = ac_sg_name (world, args->unit);
  bool sniping = deed != AC_SG_DO_FIRE;
  int element = args->element || !sniping ? args->element : sniper_rifle (troops);
  const AcSgElement *weapon = ac_sg_element (troops, element);
  if (element && !weapon)
    return ac_refuse (error, _ ("%s has no weapon number %d."), name, element);
  if (sniping && (!weapon || weapon->arm != AC_SG_SNIPER_RIFLE))
    return ac_refuse (error, _ ("%s needs a sniper rifle for that."), name);
  if (!sniping && weapon && weapon->arm == AC_SG_SNIPER_RIFLE)
    return ac_refuse (error, _ ("A sniper rifle is fired with Snipe."));

  *shot = (AcSgShot){ args->unit,
                      args->target,
                      element ? element : AC_SG_WHOLE_UNIT,
                      ac_sg_typed_range (args->range, ac_sg_range (world, args->unit, args->target)),
                      .from_above = args->from_above,
                      .seeks_cover = args->seeks_cover,
                      .spares_leader = args->spares_leader,
                      .overruled = args->overrule };

  /* What the unit's own state forbids is the better reason, and beginning the action gives it. */
  g_autofree char *range = ac_sg_inches_text (shot->range_m);
  return args->overrule || ac_sg_why_unfit (world, troops, deed, args->element) || ac_sg_can_reach (world, shot)
         || ac_refuse (error, _ ("%s has no shot at %s: at %s, with its cover, the range die is past a D12."), name,
                       ac_sg_name (world, args->target), range);
}

static AcSgStart
begin (AcUmpire *umpire, const AcCommand *command, AcSgDeed deed, const Args *args, AcSgShot *shot, GError **error)
{
  if (!take_aim (umpire->world, deed, args, shot, error))
    return AC_SG_REFUSED;
  return ac_sg_begin_action (
      umpire, &(AcSgAction){ args->unit, deed, args->element, args->overrule, AC_NOWHERE, command, args }, error);
}

static bool
shoot (AcUmpire *umpire, const AcCommand *command, AcSgDeed deed, const Args *args, GError **error)
{
  AcSgShot shot;
  AcSgStart start = begin (umpire, command, deed, args, &shot, error);

  if (start != AC_SG_GO_AHEAD)
    return start == AC_SG_DECLARED;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, args->unit, deed == AC_SG_DO_FIRE ? args->element : 0);
  g_autofree char *range = ac_sg_inches_message (shot.range_m);
  ac_log (umpire, N_ ("%s fired on %s at %s"), who, ac_sg_name (umpire->world, args->target), range);
  ac_tell (umpire, args->unit, N_ ("%s fired at a range of %s"), who, range);
  ac_sg_resolve_shot (umpire, &shot);
  return true;
}

static bool
fire (AcUmpire *umpire, const void *args, GError **error)
{
  return shoot (umpire, &ac_sg_fire, AC_SG_DO_FIRE, args, error);
}

static bool
snipe (AcUmpire *umpire, const void *args, GError **error)
{
  return shoot (umpire, &ac_sg_snipe, AC_SG_DO_SNIPE, args, error);
}

static bool
pick_target (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  AcSgShot shot;

  if (args->target && !ac_sg_need_infantry (umpire->world, args->target, error))
    return false;

  AcSgStart start = begin (umpire, &ac_sg_pick_target, AC_SG_DO_PICK_TARGET, args, &shot, error);
  if (start != AC_SG_GO_AHEAD)
    return start == AC_SG_DECLARED;

  bool picked = ac_sg_spot_figure (umpire, &shot);
  const char *name = ac_sg_name (umpire->world, args->unit);
  ac_log (umpire, picked ? N_ ("%s picked a figure in %s") : N_ ("%s could not pick a figure in %s"), name,
          ac_sg_name (umpire->world, args->target));
  ac_tell (umpire, args->unit, picked ? N_ ("%s picked a figure") : N_ ("%s could not pick a figure"), name);
  return true;
}

const AcCommand ac_sg_fire = { "stargrunt.fire", N_ ("Fire"), AC_RECORD (Args, fire_fields), fire,
                               suggest_target,   .deed = true };
const AcCommand ac_sg_pick_target = {
  "stargrunt.pick-target", N_ ("Pick Target"), AC_RECORD (Args, pick_fields), pick_target, suggest_target, .deed = true
};
const AcCommand ac_sg_snipe = { "stargrunt.snipe", N_ ("Snipe"), AC_RECORD (Args, snipe_fields), snipe,
                                suggest_target,    .deed = true };
