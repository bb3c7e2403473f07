#include "rules/syw/status.h"

#include "rules/syw/turn/turn.h"

char *
ac_syw_status (const AcView *view)
{
  const AcSywWar *war = ac_syw_war (view->world);
  int turn = ac_campaign (view->world)->turn;

  if (ac_campaign (view->world)->finished)
    return war->winner
               ? g_strdup_printf (_ ("Peace in turn %d · %s has won"), turn, ac_side_name (view->world, war->winner))
               : g_strdup_printf (_ ("Peace in turn %d · a draw"), turn);
  if (war->phase == AC_SYW_PHASE_SETUP)
    return g_strdup (_ ("Setting up"));
  if (war->phase == AC_SYW_PHASE_ORDERS)
    return g_strdup_printf (_ ("Turn %d · Orders"), turn);
  return g_strdup_printf (ac_syw_open_battle (view->world) ? _ ("Turn %d · Battle") : _ ("Turn %d · Under way"), turn);
}

static char *
doing_now (const AcView *view, const AcSywArmy *army, bool *needs_attention)
{
  const AcWorld *world = view->world;
  const AcSywProgress *progress = &army->progress;
  const AcSywFoe *foe = ac_world_get (world, &ac_syw_foe_kind, progress->target);
  AcSywPlan plan =
      ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS ? ac_syw_plan_of (army->orders.efforts) : ac_syw_achieved (army);

  *needs_attention = ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS ? !ac_syw_has_orders (world, army)
                                                                      : ac_syw_has_question (army, AC_SYW_AWAITED);
  if (ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS && *needs_attention)
    {
      /* A player is asked for orders even if the staff would fill in for them. */
      *needs_attention = view->player || !ac_syw_power (world, army->entity.side)->staffed;
      return g_strdup (*needs_attention ? _ ("no orders") : _ ("left to the staff"));
    }
  if (*needs_attention)
    return g_strdup (progress->contact_question   ? _ ("stand, attack or withdraw?")
                     : progress->role_question    ? _ ("lead or support?")
                     : progress->regroup_question ? _ ("may reorganise")
                                                  : _ ("has a choice to make"));
  if (progress->fighting)
    return g_strdup (ac_syw_open_battle (world) || ac_syw_war (world)->step == AC_SYW_STEP_DRAWING_UP
                         ? _ ("in battle")
                         : _ ("has fought"));
  if (foe && (progress->attacking || (progress->contact_question && progress->intent == AC_SYW_ATTACK)))
    return g_strdup_printf (_ ("attacks army %s"), foe->name);
  if (progress->contact_question)
    return g_strdup (progress->intent == AC_SYW_WITHDRAW ? _ ("withdraws") : _ ("stands in defence"));
  return ac_message_render_take (ac_syw_plan_message (&plan));
}

char *
ac_syw_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  const AcSywArmy *army = ac_syw_army (view->world, unit->entity.id);

  *needs_attention = !ac_syw_is_in_field (view->world, army);
  if (*needs_attention)
    return g_strdup (army && army->square ? _ ("Has no brigades") : _ ("Not deployed"));
  if (ac_campaign (view->world)->finished || ac_syw_war (view->world)->phase == AC_SYW_PHASE_SETUP)
    return g_strdup_printf (_ ("Square %d"), army->square);

  g_autofree char *doing = doing_now (view, army, needs_attention);
  return g_strdup_printf (_ ("Square %d · %s"), army->square, doing);
}
