/* Which armies may reorganise. What they may then do is in setup/organise.c. */
#include "rules/syw/turn/turn.h"

bool
ac_syw_open_regrouping (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  bool any = false;

  AC_SYW_EACH_ARMY (army, world)
    {
      int willing = 0;

      if (!ac_syw_has_achieved (army, AC_SYW_REORGANISE))
        continue;
      AC_SYW_EACH_ARMY (other, world)
        willing += other->entity.side == army->entity.side && other->square == army->square
                   && ac_syw_has_achieved (other, AC_SYW_REORGANISE);
      if (willing > 1 || ac_syw_war (world)->options.lone_army_splits)
        {
          ac_syw_edit_army (world, army->unit)->progress.regroup_question = AC_SYW_AWAITED;
          any = true;
        }
      else
        ac_syw_report (umpire, army->unit, N_ ("%s has no army to reorganise with"), ac_syw_army_name (world, army));
    }
  return any;
}

static bool
end_regrouping (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_syw_check_step (umpire->world, AC_SYW_STEP_REGROUPING, error))
    return false;
  ac_log (umpire, N_ ("Reorganising is over"));
  ac_syw_go_on (umpire, AC_SYW_STEP_CONTACTS);
  return true;
}

const AcCommand ac_syw_end_regrouping = { "syw.end-reorganising", N_ ("Finish Reorganising"), AC_SYW_NO_ARGS,
                                          end_regrouping };
