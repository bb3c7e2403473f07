#include "rules/asl/field/off-screen.h"

#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/field/players.h"
#include "rules/asl/orders.h"

bool
ac_plan_off_screen (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda)
{
  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);

  if (battle->stage != AC_BATTLE_PATROLS || !ac_campaign_has_pcs (world) || ac_part_has_pcs (world, attacker)
      || ac_part_has_pcs (world, defender))
    return false;

  g_autofree char *where = ac_message_render (battle->scenario.where);
  if (!ac_agenda_stage (agenda, false, _ ("Contact at %s"), where))
    return true;
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_off_screen,
                 _ ("%s is attacking %s. No player’s character is there, so a contest of Tactics can settle it."),
                 attacker->name, defender->name);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_patrol, "%s", _ ("Or make a scenario of it."))->label =
      g_strdup (_ ("Make a Scenario of It"));
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_call_off, "%s", _ ("Or rule that the contact leads to no battle."));
  return true;
}

typedef struct
{
  int modifier;
} Args;

static const AcField arg_fields[] = {
  AC_INT (Args, modifier, N_ ("The situation"), -20, 20, .help = N_ ("Added to the attacker’s Tactics")),
  { NULL },
};

static AcFightFacts
facts_of (const AcPart *attacker, const AcPart *defender, int modifier)
{
  return (AcFightFacts){ attacker->troops.tactics,
                         defender->troops.tactics,
                         attacker->posture,
                         defender->posture,
                         ac_force_totals (attacker->troops.force).bpv,
                         ac_force_totals (defender->troops.force).bpv,
                         modifier,
                         attacker->name,
                         defender->name };
}

/* The contest is for whether it reaches its objective, so the winner is not kept halted. */
static void
march_on (AcWorld *fork, const AcPart *winner)
{
  AC_EACH (AcContingent, contingent, winner->contingents)
    if (contingent->unit && ac_order (fork, contingent->unit))
      ((AcOrder *) ac_world_edit (fork, ac_order (fork, contingent->unit)))->halted = false;
}

/* The aftermath goes by each part's own copy of the scenario, which no sheet has been set to fill in. */
static void
tell_parts (const AcEngagement *e)
{
  g_autofree char *whole = ac_message_render (e->scenario->where);
  g_autofree char *where = ac_shortened (whole, AC_NAME_IN_TITLE);

  if (!ac_has_text (e->scenario->title))
    ac_take_text (&e->scenario->title, g_strdup_printf (_ ("Skirmish at %s"), where));
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    ac_record_copy (&ac_scenario_record, &e->part[role]->scenario, e->scenario);
}

static bool
fight_off_screen (AcUmpire *umpire, const void *data, GError **error)
{
  const AcBattle *open = ac_open_battle (umpire->world);
  AcBattleStage stage = open ? open->stage : AC_BATTLE_STAND_OFF;
  AcEngagement e;
  AcFight fight;

  if (!ac_engage (umpire, stage, &e, error))
    return false;
  e.battle->stage = stage;
  tell_parts (&e);

  AcFightFacts facts = facts_of (e.part[AC_ATTACKER], e.part[AC_DEFENDER], ((const Args *) data)->modifier);
  ac_rule (umpire, &ac_off_screen_ruling, ac_engagement_about (&e, AC_NEITHER), &facts, &fight);

  AcDiceOutcome outcome = { fight.attacker_wins ? AC_ATTACKER : AC_DEFENDER,
                            { fight.attacker_loss, fight.defender_loss } };
  AcId winner = e.part[outcome.winner]->entity.id;
  g_autofree char *line = ac_message (N_ ("Off screen at %s, %s has the better of %s"), e.scenario->where,
                                      e.part[outcome.winner]->name, e.part[!outcome.winner]->name);

  if (!ac_battle_settle_by_dice (umpire, e.battle, outcome, error))
    return false;
  march_on (umpire->world, ac_part (umpire->world, winner));
  ac_umpire_take_log (umpire, g_steal_pointer (&line));
  return true;
}

const AcCommand ac_asl_off_screen = { "asl.off-screen", N_ ("Fight It Off Screen"), AC_RECORD (Args, arg_fields),
                                      fight_off_screen };
