/* The actions that neither move nor fire. */
#include "rules/stargrunt/table/play.h"

#define UNIT AC_SG_UNIT_FIELD (AcSgDeedArgs)
#define OVERRULE AC_SG_OVERRULE_FIELD (AcSgDeedArgs)

static const AcField plain_fields[] = { UNIT, OVERRULE, { NULL } };
static const AcField weapon_fields[] = {
  UNIT,
  AC_INT (AcSgDeedArgs, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS,
          .help = N_ ("The weapon’s number in the unit; 0 for whatever will serve")),
  OVERRULE,
  { NULL },
};
static const AcField transfer_fields[] = {
  UNIT, AC_REF (AcSgDeedArgs, target, N_ ("To"), "unit", AC_REQUIRED), OVERRULE, { NULL }
};

void
ac_sg_take_record (AcUmpire *umpire, AcId unit, char *message)
{
  ac_umpire_take_news (umpire, unit, g_strdup (message));
  ac_umpire_take_log (umpire, message);
}

bool
ac_sg_passes (AcUmpire *umpire, const AcRulingType *ruling, AcId unit)
{
  const AcSgTroops *troops = ac_sg_troops (umpire->world, unit);
  AcSgUnitFacts facts = { troops->quality, troops->leadership };
  AcSgPassed result;

  ac_rule (umpire, ruling, ac_sg_about (umpire, unit), &facts, &result);
  return result.passed;
}

bool
ac_sg_passes_reaction (AcUmpire *umpire, AcId unit, int threat)
{
  const AcSgTroops *troops = ac_sg_troops (umpire->world, unit);
  AcSgReactionFacts facts = { troops->quality, troops->leadership, threat };
  AcSgPassed result;

  ac_rule (umpire, &ac_sg_reaction_ruling, ac_sg_about (umpire, unit), &facts, &result);
  return result.passed;
}

bool
ac_sg_finds_position (AcUmpire *umpire, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);
  AcSgInPositionFacts facts = { troops->quality, troops->leadership, troops->cover || troops->works };
  AcSgPassed result;

  ac_rule (umpire, &ac_sg_in_position_ruling, ac_sg_about (umpire, unit), &facts, &result);
  troops->in_position |= result.passed;
  return result.passed;
}

static bool
act (AcUmpire *umpire, const AcCommand *command, AcSgDeed deed, const AcSgDeedArgs *args,
     void (*carry_out) (AcUmpire *, AcSgTroops *, const AcSgDeedArgs *, const char *name), GError **error)
{
  const AcSgTroops *troops = ac_sg_need_troops (umpire->world, args->unit, error);

  if (!troops)
    return false;
  if (args->element && !ac_sg_element (troops, args->element))
    return ac_refuse (error, _ ("%s has no weapon number %d."), ac_sg_name (umpire->world, args->unit), args->element);

  AcSgStart start = ac_sg_begin_action (
      umpire, &(AcSgAction){ args->unit, deed, args->element, args->overrule, AC_NOWHERE, command, args }, error);
  if (start == AC_SG_GO_AHEAD)
    carry_out (umpire, ac_sg_edit_troops (umpire->world, args->unit), args, ac_sg_name (umpire->world, args->unit));
  return start != AC_SG_REFUSED;
}

#define ACTION(command, name, title, fields, deed, carry_out)                                                          \
  static bool run_##carry_out (AcUmpire *umpire, const void *args, GError **error)                                     \
  {                                                                                                                    \
    return act (umpire, &(command), deed, args, carry_out, error);                                                     \
  }                                                                                                                    \
  const AcCommand command = { name, title, AC_RECORD (AcSgDeedArgs, fields), run_##carry_out }

static void
go_in_position (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  bool found = ac_sg_finds_position (umpire, args->unit);

  ac_sg_record (umpire, args->unit, found ? N_ ("%s went in position") : N_ ("%s failed to get in position"), name);
}

static void
leave_position (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  troops->in_position = false;
  ac_sg_record (umpire, args->unit, N_ ("%s is no longer in position"), name);
}

static void
clear_suppression (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  if (!ac_sg_passes (umpire, &ac_sg_clear_suppression_ruling, args->unit))
    ac_sg_record (umpire, args->unit, N_ ("%s kept its head down"), name);
  else if (troops->panicked)
    {
      troops->panicked = false;
      ac_sg_record (umpire, args->unit, N_ ("%s got over its panic"), name);
    }
  else
    {
      troops->suppression = MAX (troops->suppression - 1, 0);
      ac_sg_record (umpire, args->unit, N_ ("%s cleared a suppression marker"), name);
    }
}

/* With no element named, all that are ready watch as one. If some are watching already, the next joins them alone. */
static void
set_overwatch (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  bool as_one =
      args->element == 0 && ac_sg_piece_of (umpire->world, troops).watchers == 0 && troops->type != AC_SG_SNIPER_TEAM;
  int set = 0;
  int last = 0;

  for (int number = 1; number <= (int) troops->elements->len && (as_one || set == 0); number++)
    {
      AcSgElement *element = ac_sg_edit_element (umpire->world, args->unit, number);

      if (args->element ? number != args->element
                        : element->overwatch || (ac_sg_why_silent (troops, element) && !args->overrule))
        continue;
      element->overwatch = true;
      last = number;
      set++;
    }
  troops->together = set > 1;
  troops->watching = true;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, args->unit, set > 1 ? 0 : last);
  ac_sg_record (umpire, args->unit, N_ ("%s went on overwatch"), who);
}

static void
mend (AcUmpire *umpire, const AcSgTroops *troops, const AcSgDeedArgs *args, AcSgWeaponState fault)
{
  int number = args->element;

  for (int each = (int) troops->elements->len; !args->element && each > 0; each--)
    if (ac_sg_element (troops, each)->state == fault)
      number = each;
  if (number)
    ac_sg_edit_element (umpire->world, args->unit, number)->state = AC_SG_WEAPON_READY;

  g_autofree char *who = ac_sg_watcher_name (umpire->world, args->unit, number);
  ac_sg_record (umpire, args->unit, N_ ("%s is ready to fire again"), who);
}

static void
clear_jam (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  mend (umpire, troops, args, AC_SG_WEAPON_JAMMED);
}

static void
repair (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  mend (umpire, troops, args, AC_SG_WEAPON_BROKEN);
}

static void
reorganise (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  ac_sg_record (umpire, args->unit,
                troops->untreated ? N_ ("%s reorganised, and treated its wounded") : N_ ("%s reorganised"), name);
  troops->untreated = 0;
}

static void
communicate (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  ac_sg_record (umpire, args->unit, N_ ("%s spent an action on the radio"), name);
}

static void
transfer (AcUmpire *umpire, AcSgTroops *troops, const AcSgDeedArgs *args, const char *name)
{
  ac_sg_refresh (umpire->world, args->target);
  ac_sg_activate (umpire->world, args->target);
  ac_sg_record (umpire, args->unit, N_ ("%s gave %s another activation"), name,
                ac_sg_name (umpire->world, args->target));
}

/* clang-format off */
ACTION (ac_sg_go_in_position, "stargrunt.go-in-position", N_ ("Go in Position"), plain_fields, AC_SG_DO_GO_IN_POSITION,
        go_in_position);
ACTION (ac_sg_leave_position, "stargrunt.leave-position", N_ ("Leave Position"), plain_fields, AC_SG_DO_LEAVE_POSITION,
        leave_position);
ACTION (ac_sg_clear_suppression, "stargrunt.clear-suppression", N_ ("Clear Suppression"), plain_fields,
        AC_SG_DO_CLEAR_SUPPRESSION, clear_suppression);
ACTION (ac_sg_set_overwatch, "stargrunt.overwatch", N_ ("Overwatch"), weapon_fields, AC_SG_DO_OVERWATCH, set_overwatch);
ACTION (ac_sg_clear_jam, "stargrunt.clear-jam", N_ ("Clear Jam"), weapon_fields, AC_SG_DO_CLEAR_JAM, clear_jam);
ACTION (ac_sg_repair, "stargrunt.repair", N_ ("Repair"), weapon_fields, AC_SG_DO_REPAIR, repair);
ACTION (ac_sg_reorganise, "stargrunt.reorganise", N_ ("Reorganise"), plain_fields, AC_SG_DO_REORGANISE, reorganise);
ACTION (ac_sg_communicate, "stargrunt.communicate", N_ ("Communicate"), plain_fields, AC_SG_DO_COMMUNICATE,
        communicate);
/* clang-format on */

static bool
run_transfer (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgDeedArgs *args = data;
  const AcSgTroops *other = ac_sg_need_troops (umpire->world, args->target, error);

  if (!other)
    return false;
  if (args->target == args->unit || other->entity.side != ac_unit (umpire->world, args->unit)->entity.side
      || !other->activated || !ac_sg_is_fighting (umpire->world, other))
    return ac_refuse (error, _ ("An action is transferred to another unit of the same side that has had its own "
                                "activation, and can still fight."));
  return act (umpire, &ac_sg_transfer, AC_SG_DO_TRANSFER, args, transfer, error);
}

const AcCommand ac_sg_transfer = { "stargrunt.transfer", N_ ("Transfer Action"),
                                   AC_RECORD (AcSgDeedArgs, transfer_fields), run_transfer };
