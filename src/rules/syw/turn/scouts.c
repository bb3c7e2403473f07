/* Screens and scouting, against where everybody starts the turn. */
#include "rules/syw/turn/turn.h"

bool
ac_syw_open_scouting (AcUmpire *umpire)
{
  AC_SYW_EACH_ARMY (army, umpire->world)
    if (ac_syw_has_achieved (army, AC_SYW_SCOUT))
      return true;
  return false;
}

bool
ac_syw_is_outscouted (const AcWorld *world, const AcSywArmy *army)
{
  AC_EACH (AcSywPatrol, patrol, ac_syw_power (world, ac_syw_enemy (world, army->entity.side))->patrols)
    if (patrol->square == army->progress.start && patrol->outcome >= AC_SYW_HIGHER)
      return true;
  return false;
}

static int
screen_over (const AcWorld *world, AcId side, int square, int link)
{
  int screen = 0;

  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == side && (army->square == square || army->square == link)
        && ac_syw_has_achieved (army, AC_SYW_SCREEN))
      screen += ac_syw_muster (world, army->unit).screening;
  return screen;
}

static AcSywScoutingFacts
gather_facts (const AcWorld *world, const AcSywArmy *army, AcSywEffort effort, int square)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywMuster muster = ac_syw_muster (world, army->unit);
  AcSywScoutingFacts facts = {
    .hussars = muster.regiments[AC_SYW_HUSSARS],
    .dragoons = muster.regiments[AC_SYW_DRAGOONS],
    .cossacks = muster.regiments[AC_SYW_COSSACKS],
    .screen = screen_over (world, ac_syw_enemy (world, army->entity.side), square,
                           ac_syw_scouting_link (grid, army->square, effort, square)),
    .river = ac_syw_square (grid, square)->river != 0,
    .river_modifier = ac_syw_square (grid, square)->river,
    .deduct_screen = ac_syw_war (world)->options.deduct_screen,
    .square = square,
  };

  for (AcSywTroops type = 0; type < AC_SYW_DRAGOONS; type++)
    facts.others += muster.regiments[type] * ac_syw_troops (world, type)->scouting;
  return facts;
}

static void
scout (AcUmpire *umpire, const AcSywArmy *army, AcSywEffort effort, int square)
{
  AcSywScoutingFacts facts = gather_facts (umpire->world, army, effort, square);
  AcSywScoutingResult result;

  ac_rule (umpire, &ac_syw_scouting_ruling, (AcAbout){ army->unit, square }, &facts, &result);

  AcSywPower *power = ac_world_edit (umpire->world, ac_syw_power (umpire->world, army->entity.side));
  *(AcSywPatrol *) ac_records_add (&power->patrols, &ac_syw_patrol_record) =
      (AcSywPatrol){ army->unit, square, result.outcome, ac_syw_scouting_modifier (result.outcome) };
}

/* Of several patrols to one square, the best informed is believed. */
static void
report_square (AcUmpire *umpire, const AcSywPower *power, int square)
{
  const AcSywPatrol *best = NULL;

  AC_EACH (AcSywPatrol, patrol, power->patrols)
    if (patrol->square == square && (!best || patrol->outcome > best->outcome))
      best = patrol;
  if (!best)
    return;

  g_autofree char *source = ac_syw_scouts_message (ac_unit (umpire->world, best->unit)->name);
  g_autofree char *found = ac_syw_observe (umpire, power->entity.side, square, best->outcome, source);
  ac_syw_report (umpire, power->entity.side, N_ ("%s report on square %d: %s"), source, square, found);
  ac_umpire_last_news (umpire)->topic = AC_SYW_TOPIC (square);
}

static bool
send_scouts (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_syw_check_step (umpire->world, AC_SYW_STEP_SCOUTING, error))
    return false;
  AC_SYW_EACH_ARMY (army, umpire->world)
    {
      AcSywPlan achieved = ac_syw_achieved (army);

      for (int i = 0; i < achieved.count; i++)
        for (int n = 0; n < 2 && achieved.efforts[i].kind == AC_SYW_SCOUT; n++)
          scout (umpire, army, achieved.efforts[i], achieved.efforts[i].squares[n]);
    }

  const AcSywGrid *grid = ac_syw_grid (umpire->world);
  AC_EACH_ENTITY (AcSywPower, power, umpire->world, &ac_syw_power_kind)
    AC_SYW_EACH_SQUARE (square, grid)
      report_square (umpire, power, square);
  ac_log (umpire, N_ ("The scouts came in"));
  ac_syw_go_on (umpire, AC_SYW_STEP_MARCHES);
  return true;
}

const AcCommand ac_syw_send_scouts = { "syw.scout", N_ ("Send Out the Scouts"), AC_SYW_NO_ARGS, send_scouts };
