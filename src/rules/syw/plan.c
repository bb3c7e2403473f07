#include "rules/syw/plan.h"

#include "rules/core/core.h"
#include "rules/syw/setup/setup.h"
#include "rules/syw/status.h"
#include "rules/syw/turn/turn.h"

static bool
is_seen (const AcView *view, const AcSywPower *power)
{
  return view->audience == AC_REFEREE || view->audience == power->entity.side;
}

static void
ask_about (AcAgenda *agenda, AcId whose, const AcCommand *command, const char *field, AcId subject, char *prompt)
{
  ac_json_set_id (ac_agenda_ask (agenda, whose, command, "%s", prompt)->args, field, subject);
  g_free (prompt);
}

/* Takes `label`. `field` may be NULL. */
static void
offer (AcAgenda *agenda, AcId whose, const AcCommand *command, const char *field, AcId subject, char *label)
{
  AcDecision *decision = ac_agenda_ask (agenda, whose, command, "%s", label);

  decision->label = label;
  if (field)
    ac_json_set_id (decision->args, field, subject);
}

static void
offer_staff (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      AcId side = power->entity.side;
      bool awaited = false;

      AC_EACH (AcDecision, decision, agenda->decisions)
        awaited |= decision->side == side && !decision->optional && decision->command != &ac_syw_reorganise;
      if (awaited && !(power->staffed && ac_syw_war (view->world)->phase == AC_SYW_PHASE_ORDERS))
        offer (agenda, view->audience, &ac_staff_orders, "side", side,
               g_strdup_printf (_ ("Leave %s to Its Staff"), ac_side_name (view->world, side)));
    }
}

static void
plan_rosters (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      AcId side = power->entity.side;
      const char *name = ac_side_name (view->world, side);

      if (ac_syw_has_roster (view->world, side))
        continue;
      if (ac_syw_has_brigades (view->world, side))
        ask_about (agenda, AC_REFEREE, &ac_syw_appoint_chief, "side", side,
                   g_strdup_printf (_ ("%s needs a commander-in-chief."), name));
      else
        ask_about (agenda, AC_REFEREE, &ac_syw_sample_force, "side", side,
                   g_strdup_printf (_ ("%s needs an order of battle. The rules give none, so write one, or take the "
                                       "sample, which is Acetate’s own invention."),
                                    name));
      return;
    }
}

/* The umpire's next step is to take down the first answer of this kind that is awaited. */
static void
ask_for_player (const AcView *view, AcAgenda *agenda, const AcCommand *command, const char *task)
{
  AcId side = AC_NO_ID;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (!side && decision->command == command && !decision->optional)
      side = decision->side;
  ask_about (agenda, AC_REFEREE, command, "side", side,
             g_strdup_printf (_ ("%s: %s"), ac_side_name (view->world, side), task));
}

static void
plan_setup (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  bool sides = ac_syw_power_at (world, AC_SYW_NORTH) && ac_syw_power_at (world, AC_SYW_SOUTH);
  bool rosters = sides;
  bool deployed = sides;
  bool objectives = sides;

  agenda->heading = _ ("Setting Up");

  AC_EACH_ENTITY (AcSywPower, power, world, &ac_syw_power_kind)
    {
      AcId side = power->entity.side;

      if (!sides || !is_seen (view, power))
        continue;
      rosters &= ac_syw_has_roster (world, side);
      deployed &= power->deployed;
      objectives &= ac_syw_has_objectives (world, side);
      if (ac_syw_has_roster (world, side))
        {
          ask_about (agenda, side, &ac_syw_organise, "side", side,
                     g_strdup_printf (_ ("Deploy %s"), ac_side_name (world, side)));
          ac_agenda_last (agenda)->optional = power->deployed;
          ask_about (agenda, side, &ac_syw_place_objectives, "side", side,
                     g_strdup_printf (_ ("Secret objectives of %s"), ac_side_name (world, side)));
          ac_agenda_last (agenda)->optional = ac_syw_has_objectives (world, side);
        }
    }
  if (ac_agenda_stage (agenda, sides, "%s", _ ("The map and the sides")))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_syw_name_sides, "%s",
                   _ ("Two sides fight over the grid. For another war, rename them here and edit the grid."));
  if (ac_agenda_stage (agenda, rosters, "%s", _ ("Orders of battle")))
    plan_rosters (view, agenda);
  if (ac_agenda_stage (agenda, deployed, "%s", _ ("Secret deployment")))
    ask_for_player (view, agenda, &ac_syw_organise, _ ("form the armies, and place them in secret on its baseline."));
  if (ac_agenda_stage (agenda, objectives, "%s", _ ("The players’ objectives")))
    ask_for_player (view, agenda, &ac_syw_place_objectives, _ ("pick two secret objectives in the enemy’s home."));
  if (ac_agenda_stage (agenda, false, "%s", _ ("The umpire’s objectives")))
    ac_agenda_ask (
        agenda, AC_REFEREE, &ac_syw_begin_war, "%s",
        _ ("An objective is rolled for each row, and declared to both players. Then the first turn begins."));
  if (rosters)
    offer_staff (view, agenda);
}

static void
ask_army (const AcWorld *world, AcAgenda *agenda, const AcSywArmy *army, const AcCommand *command,
          AcSywQuestion question, const char *what)
{
  if (!question)
    return;
  ask_about (agenda, army->entity.side, command, "unit", army->unit,
             g_strdup_printf (_ ("%s: %s"), ac_syw_army_name (world, army), what));
  ac_agenda_last (agenda)->optional = question != AC_SYW_AWAITED;
}

static void
ask_regrouping (const AcWorld *world, AcAgenda *agenda, const AcSywArmy *army)
{
  AC_SYW_EACH_ARMY (other, world)
    if (other->unit < army->unit && other->entity.side == army->entity.side && other->square == army->square
        && other->progress.regroup_question)
      return;

  g_autofree char *square = g_strdup_printf ("%d", army->square);
  ask_about (agenda, army->entity.side, &ac_syw_reorganise, "side", army->entity.side,
             g_strdup_printf (_ ("Reorganise %s in square %d"), ac_side_name (world, army->entity.side), army->square));
  json_object_set_string_member (ac_agenda_last (agenda)->args, "square", square);
  ac_agenda_last (agenda)->optional = army->progress.regroup_question != AC_SYW_AWAITED;
}

static void
ask_players (const AcWorld *world, AcAgenda *agenda)
{
  AC_SYW_EACH_ARMY (army, world)
    {
      const AcSywProgress *progress = &army->progress;

      if (ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS)
        ask_army (world, agenda, army, &ac_syw_order,
                  ac_syw_has_orders (world, army) ? AC_SYW_ANSWERED : AC_SYW_AWAITED, _ ("orders"));
      ask_army (world, agenda, army, &ac_syw_choose_works, progress->works_question, _ ("what to flip or buy"));
      ask_army (world, agenda, army, &ac_syw_meet, progress->contact_question, _ ("stand, attack or withdraw"));
      ask_army (world, agenda, army, &ac_syw_take_role, progress->role_question, _ ("lead or support"));
      if (progress->regroup_question)
        ask_regrouping (world, agenda, army);
    }
}

static void
plan_battle (const AcWorld *world, AcAgenda *agenda, const AcSywBattle *battle)
{
  g_autofree char *title = ac_message_render_take (ac_syw_battle_message (world, battle));
  const AcSywArray *defence = ac_syw_defence (world, battle);

  ask_about (agenda, AC_REFEREE, &ac_syw_enter_result, "battle", battle->entity.id,
             g_strdup_printf (_ ("The %s goes to the table. It will wait for as long as you need."), title));
  if (battle != ac_syw_open_battle (world))
    ac_agenda_last (agenda)->label = g_strdup_printf (_ ("Result of the %s"), title);
  offer (agenda, AC_REFEREE, &ac_syw_roll_off, "battle", battle->entity.id,
         g_strdup_printf (_ ("Roll Off the %s"), title));
  if (defence && defence->may_call)
    offer (agenda, AC_REFEREE, &ac_syw_call_support, "battle", battle->entity.id,
           g_strdup_printf (_ ("%s Drew a Reinforcements Card"), defence->army));
}

static void
plan_drawing_up (const AcWorld *world, AcAgenda *agenda)
{
  const AcSywArmy *next = ac_syw_next_attacker (world);

  if (!next)
    {
      ac_agenda_ask (agenda, AC_REFEREE, &ac_syw_draw_up, "%s", _ ("No attack is left to draw up."));
      return;
    }
  ask_about (
      agenda, AC_REFEREE, &ac_syw_draw_up, "unit", next->unit,
      g_strdup_printf (_ ("%s attacks in square %d. Any other attack on the armies in its battle becomes support."),
                       ac_syw_army_name (world, next), next->square));
  AC_SYW_EACH_ARMY (army, world)
    if (army != next && army->square == next->square && ac_syw_may_attack_next (world, army)
        && !ac_syw_is_encounter (world, next, army))
      offer (agenda, AC_REFEREE, &ac_syw_draw_up, "unit", army->unit,
             g_strdup_printf (_ ("Let %s Attack First"), ac_syw_army_name (world, army)));
}

static const char *
step_prompt (const AcSywWar *war)
{
  switch (war->step)
    {
    case AC_SYW_STEP_EFFORTS:
      return _ ("Each player writes secret orders for each army. One left with none makes no effort and stands Ready.");
    case AC_SYW_STEP_SCOUTING:
      return _ ("Scouts report on where the enemy stands before anyone moves.");
    case AC_SYW_STEP_MARCHES:
      return _ (
          "The longest marches set off first, and out-scouted armies move second. Meeting the enemy halts an army.");
    case AC_SYW_STEP_WORKS:
      return _ ("Unless a player says otherwise, maps are flipped and all is bought that the side can afford.");
    case AC_SYW_STEP_REGROUPING:
      return _ ("Armies that passed the effort together may exchange brigades, guns and pontoons.");
    case AC_SYW_STEP_CONTACTS:
      return _ ("Enemies share a square. Each player chooses in secret; an army with no answer stands in defence.");
    default:
      return _ ("Squares that one side has to itself change hands, and National Will is counted.");
    }
}

static void
ask_umpire (const AcWorld *world, AcAgenda *agenda)
{
  const AcSywWar *war = ac_syw_war (world);

  if (war->step == AC_SYW_STEP_DRAWING_UP)
    plan_drawing_up (world, agenda);
  else if (war->step != AC_SYW_STEP_RECKONING || !ac_syw_open_battle (world))
    ac_agenda_ask (agenda, AC_REFEREE, ac_syw_step_command (world), "%s", step_prompt (war));
  if (war->step != AC_SYW_STEP_RECKONING)
    offer (agenda, AC_REFEREE, &ac_syw_resolve, NULL, AC_NO_ID, g_strdup (_ ("Resolve in One Click")));
  else
    AC_EACH_ENTITY (AcSywBattle, battle, world, &ac_syw_battle_kind)
      if (!battle->fought)
        plan_battle (world, agenda, battle);
}

static void
list_stages (const AcView *view, AcAgenda *agenda)
{
  const AcSywWar *war = ac_syw_war (view->world);

  ac_agenda_stage (agenda, war->phase > AC_SYW_PHASE_ORDERS, "%s", _ ("Orders and efforts"));
  if (view->audience != AC_REFEREE)
    {
      ac_agenda_stage (agenda, false, "%s", _ ("The umpire resolves the turn"));
      return;
    }
  ac_agenda_stage (agenda, war->step > AC_SYW_STEP_SCOUTING, "%s", _ ("Scouting"));
  if (war->step == AC_SYW_STEP_MARCHES)
    ac_agenda_stage (agenda, false, _ ("Marches: pulse %d of 3"), war->pulse);
  else
    ac_agenda_stage (agenda, war->step > AC_SYW_STEP_MARCHES, "%s", _ ("Marches"));
  ac_agenda_stage (agenda, war->step > AC_SYW_STEP_REGROUPING, "%s", _ ("Resupply and reorganising"));
  ac_agenda_stage (agenda, war->step > AC_SYW_STEP_CONTACTS, "%s", _ ("Contacts"));
  ac_agenda_stage (agenda, war->step == AC_SYW_STEP_RECKONING && !ac_syw_open_battle (view->world), "%s",
                   _ ("Battles"));
  ac_agenda_stage (agenda, false, "%s", _ ("Territory and National Will"));
}

void
ac_syw_plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;

  if (ac_campaign (world)->finished)
    {
      g_autofree char *peace = ac_syw_status (view);
      agenda->heading = _ ("The War Is Over");
      ac_agenda_stage (agenda, true, "%s", peace);
    }
  else if (ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP)
    plan_setup (view, agenda);
  else
    {
      list_stages (view, agenda);
      ask_players (world, agenda);
      if (view->audience == AC_REFEREE)
        ask_umpire (world, agenda);
      offer_staff (view, agenda);
    }
}
