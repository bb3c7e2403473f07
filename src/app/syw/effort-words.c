#include "app/syw/effort-words.h"

static char *
march_words (const AcWorld *world, const AcSywArmy *army, int from, int to)
{
  if (!to)
    return g_strdup (_ ("Click a lit square."));
  if (!ac_syw_square (ac_syw_grid (world), from)->river)
    return g_strdup_printf (_ ("%d → %d"), from, to);
  return g_strdup_printf (
      army->pontoons ? _ ("%d → %d, over the river by pontoon") : _ ("%d → %d, slowed by the river"), from, to);
}

static char *
cost_words (const AcWorld *world, const AcSywArmy *army, int cost, bool in_part)
{
  int will = ac_syw_power (world, army->entity.side)->will;

  if (cost == 0)
    return g_strdup (in_part ? _ ("There are no losses to make good.") : _ ("The army is not tired."));
  if (cost >= will)
    return g_strdup_printf (_ ("It would cost %d National Will, and you have %d. You will be asked."), cost, will);
  return g_strdup_printf (in_part ? _ ("Costs up to %d National Will, of %d") : _ ("Costs %d National Will, of %d"),
                          cost, will);
}

char *
ac_effort_words (const AcWorld *world, const AcSywArmy *army, const AcSywPlan *plan, int index)
{
  AcSywEffort effort = plan->efforts[index];
  AcSywMuster muster = ac_syw_muster (world, army->unit);
  int from = ac_syw_plan_square (plan, army->square, index);

  switch (effort.kind)
    {
    case AC_SYW_MARCH:
      return march_words (world, army, from, effort.squares[0]);
    case AC_SYW_SCOUT:
      if (effort.squares[1])
        return g_strdup_printf (_ ("Squares %d and %d · scouting factor %d"), effort.squares[0], effort.squares[1],
                                muster.scouting);
      return effort.squares[0] ? g_strdup_printf (_ ("Square %d, and click one more."), effort.squares[0])
                               : g_strdup (_ ("Click two lit squares."));
    case AC_SYW_SCREEN:
      return g_strdup_printf (_ ("Screening factor %d, over square %d"), muster.screening, army->square);
    case AC_SYW_MANOEUVRE:
      return from ? g_strdup_printf (_ ("Flips the table map of square %d"), from) : NULL;
    case AC_SYW_RESUPPLY:
      return cost_words (world, army, muster.resupply_cost, false);
    case AC_SYW_REINFORCE:
      return cost_words (world, army, muster.reinforce_cost, true);
    default:
      return g_strdup (ac_syw_war (world)->options.lone_army_splits
                           ? _ ("After the marches, you will drag brigades between armies.")
                           : _ ("Needs another army to pass it and end in the same square. You will then drag brigades "
                                "between them."));
    }
}
