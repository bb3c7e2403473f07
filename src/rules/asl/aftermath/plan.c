/* What the aftermath asks of the referee. */
#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/aftermath/closing.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/aftermath/result.h"
#include "rules/asl/operation.h"

static void
offer (AcAgenda *agenda, const AcCommand *command, const AcBattle *battle, char *label)
{
  AcDecision *decision = ac_agenda_ask (agenda, AC_REFEREE, command, "%s", label);

  json_object_set_string_member (decision->args, "scenario", battle->scenario.name);
  decision->label = label;
}

static bool
plan_rest (const AcView *view, AcAgenda *agenda)
{
  agenda->heading = _ ("Between Operations");
  ac_agenda_stage (agenda, true, "%s", _ ("Rest and refit"));
  ac_agenda_stage (agenda, false, "%s", _ ("The next operation"));
  if (view->audience == AC_REFEREE)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_next_operation, "%s",
                   _ ("Every element is back up to strength. This is the time for promotions, new characters and "
                      "changes to the order of battle."));
  return true;
}

static bool
plan_withdrawal (const AcWorld *world, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUpkeep, upkeep, world, &ac_upkeep_kind)
    if (upkeep->withdrawal_due && !ac_unit_is_engaged (world, upkeep->unit))
      {
        const AcUnit *unit = ac_unit (world, upkeep->unit);

        ac_agenda_stage (agenda, false, "%s", _ ("Withdrawal"));
        ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_withdraw,
                       _ ("%s is down to %d%% of its strength. It is withdrawn to refit, if it can be relieved."),
                       unit->name, ac_unit_strength_percent (unit));
        ac_json_set_id (ac_agenda_last (agenda)->args, "unit", upkeep->unit);
        return true;
      }
  return false;
}

static bool
any_is_waiting (const AcWorld *world)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle))
      return true;
  return false;
}

/* It is asked in the morning, once the day before has been fought out. */
static bool
plan_ending (const AcWorld *world, AcAgenda *agenda)
{
  if (ac_weather_is_known (world) || ac_operation_day (world) == 1 || any_is_waiting (world))
    return false;

  g_autoptr (GPtrArray) grounds = ac_grounds_for_ending (world);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < grounds->len; i++)
    {
      g_autofree char *ground = ac_message_render (grounds->pdata[i]);

      g_string_append_printf (text, "%s ", ground);
    }
  if (grounds->len == 0)
    return false;
  ac_agenda_stage (agenda, false, "%s", _ ("Does the operation go on?"));
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_end_operation, _ ("%sThat ends it, unless a counter-attack is coming."),
                 text->str);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_fight_on, "%s", _ ("You will not be asked again on these grounds."));
  return true;
}

bool
ac_aftermath_interrupts (const AcView *view, AcAgenda *agenda)
{
  if (ac_campaign (view->world)->finished)
    return plan_rest (view, agenda);
  return view->audience == AC_REFEREE && (plan_withdrawal (view->world, agenda) || plan_ending (view->world, agenda));
}

const AcBattle *
ac_result_due (const AcWorld *world)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle) && battle->scenario.turn == ac_campaign (world)->turn)
      return ac_open_battle (world) ? NULL : battle;
  return NULL;
}

void
ac_ask_for_result (const AcBattle *battle, AcAgenda *agenda)
{
  ac_agenda_stage (agenda, false, _ ("Result of “%s”"), battle->scenario.title);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_result,
                 _ ("“%s” is on the table. It can wait for as long as you need, with its elements where they stand."),
                 battle->scenario.title);
  json_object_set_string_member (ac_agenda_last (agenda)->args, "scenario", battle->scenario.name);
}

void
ac_aftermath_offers (const AcWorld *world, AcAgenda *agenda)
{
  const AcBattle *open = ac_open_battle (world);
  const AcBattle *due = ac_result_due (world);

  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    {
      const char *title = battle->scenario.title;
      bool waiting = ac_battle_is_waiting (world, battle);

      if (waiting && battle != due)
        offer (agenda, &ac_asl_result, battle, g_strdup_printf (_ ("Result of “%s”…"), title));
      if (waiting || (battle == open && battle->stage == AC_BATTLE_HAND_OUT))
        offer (agenda, &ac_asl_roll_off, battle, g_strdup_printf (_ ("Roll Off “%s”"), title));
      if (!open && ac_battle_may_be_renewed (world, battle))
        offer (agenda, &ac_asl_fight_again, battle, g_strdup_printf (_ ("A Second Battle after “%s”…"), title));
    }
}
