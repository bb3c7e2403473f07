/* The result as it is entered, and whether it is possible. */
#include "rules/piquet/battle/result.h"

static const AcChoice outcome_choices[] = {
  { "attacker", N_ ("The attacker") }, { "defender", N_ ("The defender") }, { "draw", N_ ("A draw") }, { NULL }
};

static const AcChoice ending_choices[] = {
  { "none", N_ ("No rout") },
  { "routed", N_ ("Routed") },
  { "unralliable", N_ ("Unralliable") },
  { "rallied", N_ ("Rallied") },
  { NULL },
};

static const AcField unit_fields[] = {
  AC_REF (AcPqUnitResult, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED),
  AC_INT (AcPqUnitResult, lost, N_ ("Stands lost"), 0, 999),
  AC_CHOICE (AcPqUnitResult, rout, N_ ("Rout"), ending_choices),
  AC_BOOL (AcPqUnitResult, honour, N_ ("Nominated for an honour")),
  { NULL },
};

static const AcField reloading_fields[] = {
  AC_REF (AcPqReloading, group, N_ ("Group"), "unit", AC_REQUIRED),
  AC_INT (AcPqReloading, turns, N_ ("Turns with reloads"), 0, AC_PQ_MAX_RELOADS),
  { NULL },
};

const AcRecord ac_pq_unit_result_record = AC_RECORD (AcPqUnitResult, unit_fields);
const AcRecord ac_pq_reloading_record = AC_RECORD (AcPqReloading, reloading_fields);

static const AcField result_fields[] = {
  AC_PQ_BATTLE_FIELD,
  AC_CHOICE (AcPqResultArgs, winner, N_ ("Winner"), outcome_choices, AC_REQUIRED),
  AC_RECORDS (AcPqResultArgs, units, N_ ("Units"), &ac_pq_unit_result_record),
  AC_RECORDS (AcPqResultArgs, reloads, N_ ("Reloads"), &ac_pq_reloading_record),
  AC_BOOL (AcPqResultArgs, approve, N_ ("Approve these honours and roll now")),
  AC_BOOL (AcPqResultArgs, retreat, N_ ("The loser retreats (house rule)"), .initial = true),
  { NULL },
};

const char *
ac_pq_result_guidance (const AcWorld *world)
{
  return ac_pq_battle_rules (world)->rallied_count
             ? _ ("Count every stand that left the table: many will come back. A rout counts even if the unit rallied.")
             : _ ("Count every stand that left the table: many will come back. A rout counts only if the unit was "
                  "still routing at the end, or had left the table.");
}

bool
ac_pq_check_loss (const AcPqFielded *fielded, int lost, GError **error)
{
  return lost <= fielded->stands
         || ac_refuse (error,
                       ngettext ("%s had only %d stand, so it cannot lose %d.",
                                 "%s had only %d stands, so it cannot lose %d.", (gulong) fielded->stands),
                       fielded->name, fielded->stands, lost);
}

bool
ac_pq_check_reloading (const AcPqPart *part, int turns, GError **error)
{
  int cards = part->regular_reloads + part->militia_reloads;

  return !part->asks_reload_turns || turns <= cards
         || ac_refuse (error, _ ("%s had reload cards for no more than %d of the turns, not %d."), part->name, cards,
                       turns);
}

static bool
check_unit (const AcWorld *world, const AcPqBilling *billing, const AcPqResultArgs *args, const AcPqUnitResult *unit,
            GError **error)
{
  const char *name = ac_pq_regiment (world, unit->regiment)->name;

  AC_EACH (AcPqUnitResult, other, args->units)
    if (other < unit && other->regiment == unit->regiment)
      return ac_refuse (error, _ ("%s is in the result twice."), name);
  AC_PQ_EACH_PART (part, world, billing)
    if (ac_pq_part_fielded (part, unit->regiment))
      return ac_pq_check_loss (ac_pq_part_fielded (part, unit->regiment), unit->lost, error);
  return ac_refuse (error, _ ("%s was not in this battle."), name);
}

static bool
check_group (const AcWorld *world, const AcPqBilling *billing, const AcPqResultArgs *args,
             const AcPqReloading *reloading, GError **error)
{
  const char *name = ac_unit (world, reloading->group)->name;

  AC_EACH (AcPqReloading, other, args->reloads)
    if (other < reloading && other->group == reloading->group)
      return ac_refuse (error, _ ("%s is in the result twice."), name);
  AC_PQ_EACH_PART (part, world, billing)
    if (part->unit == reloading->group)
      return ac_pq_check_reloading (part, reloading->turns, error);
  return ac_refuse (error, _ ("%s was not in this battle."), name);
}

static bool
check_winner (const AcWorld *world, const AcPqBilling *billing, const AcPqResultArgs *args, GError **error)
{
  AcId winner = args->winner == AC_PQ_ATTACKER_WON ? billing->attacker : billing->defender;
  int left = 0;

  AC_PQ_EACH_PART (part, world, billing)
    left += part->entity.side == winner ? ac_pq_part_stands (part) : 0;
  AC_EACH (AcPqUnitResult, unit, args->units)
    left -= ac_pq_regiment (world, unit->regiment)->entity.side == winner ? unit->lost : 0;
  return args->winner == AC_PQ_DRAWN || left > 0
         || ac_refuse (error, _ ("%s lost every stand, so it cannot have won."), ac_side_name (world, winner));
}

static bool
enter_result (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqResultArgs *args = data;
  const AcPqBattle *battle = ac_pq_battle_to_settle (umpire->world, args->battle, error);

  if (!battle)
    return false;
  AC_EACH (AcPqUnitResult, unit, args->units)
    if (!check_unit (umpire->world, &battle->billing, args, unit, error))
      return false;
  AC_EACH (AcPqReloading, reloading, args->reloads)
    if (!check_group (umpire->world, &battle->billing, args, reloading, error))
      return false;
  if (!check_winner (umpire->world, &battle->billing, args, error))
    return false;
  ac_pq_battle_conclude (umpire, battle, args, AC_PQ_BATTLE_FOUGHT);
  return true;
}

const AcCommand ac_pq_result = {
  "piquet.result", N_ ("Enter the Result"), AC_RECORD (AcPqResultArgs, result_fields), enter_result,
  .deed = true,    .own_screen = true
};
