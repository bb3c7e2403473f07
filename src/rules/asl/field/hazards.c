#include "rules/asl/field/hazards.h"

#include "rules/asl/field/going.h"
#include "rules/asl/field/players.h"
#include "rules/asl/operation.h"

void
ac_run_hazards (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcGoing *going = ac_going (world, unit);
  bool may_stray = ac_operation (world)->getting_lost && !ac_element_has_pcs (world, unit)
                   && !ac_is_astray (world, ac_order (world, unit));
  bool may_meet_mishap = ac_operation (world)->daily_mishaps;

  if ((!may_stray && !may_meet_mishap) || (going && going->checked_turn == ac_campaign (world)->turn))
    return;
  ac_going_edit (world, unit)->checked_turn = ac_campaign (world)->turn;
  if (may_stray)
    ac_find_the_way (umpire, unit);
  if (may_meet_mishap)
    ac_risk_mishap (umpire, unit);
}

void
ac_delay_march (AcWorld *fork, AcId unit, int minutes)
{
  AcOrder *order = ac_world_edit (fork, ac_order (fork, unit));

  order->held_until = MIN (ac_march_start (fork, order) + minutes, AC_LATEST_TIME);
}

char *
ac_message_delay (int minutes)
{
  if (minutes < AC_HOUR)
    return ac_message (N_ ("%d min"), minutes);
  return minutes % AC_HOUR ? ac_message (N_ ("%d h %d min"), minutes / AC_HOUR, minutes % AC_HOUR)
                           : ac_message (N_ ("%d h"), minutes / AC_HOUR);
}
