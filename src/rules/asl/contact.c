/* From a contact to a deployment: the choice to fight, and the contest for surprise. */
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/orders.h"
#include "rules/asl/preparation.h"

typedef enum
{
  NO_BATTLE,
  FIRST_ATTACKS,
  SECOND_ATTACKS
} Choice;

typedef struct
{
  Choice battle;
} StandOffArgs;

static const AcChoice battle_choices[] = {
  { "none", N_ ("No battle") },
  { "first", N_ ("The first attacks") },
  { "second", N_ ("The second attacks") },
  { NULL },
};

static const AcField stand_off_fields[] = { AC_CHOICE (StandOffArgs, battle, N_ ("Ruling"), battle_choices), { NULL } };

static void
stand_down (AcWorld *fork, AcId id)
{
  AcPart *part = ac_world_edit (fork, ac_part (fork, id));

  part->ready = false;
  AC_EACH (AcContingent, contingent, part->contingents)
    {
      const AcOrder *order = contingent->unit ? ac_order (fork, contingent->unit) : NULL;

      /* The first element may have been ordered into an attack since it met the enemy. */
      if (order && ac_posture (fork, order->unit == part->unit ? part->posture : order->posture)->withdraws)
        ((AcOrder *) ac_world_edit (fork, order))->halted = false;
    }
}

void
ac_battle_avoid (AcWorld *fork, const AcBattle *battle)
{
  ((AcBattle *) ac_world_edit (fork, battle))->stage = AC_BATTLE_AVOIDED;
  stand_down (fork, battle->attacker);
  stand_down (fork, battle->defender);
}

static bool
call_off (AcUmpire *umpire, const void *args, GError **error)
{
  const AcBattle *open = ac_open_battle (umpire->world);
  AcEngagement e;

  if (!ac_engage (umpire, open ? open->stage : AC_BATTLE_STAND_OFF, &e, error))
    return false;
  ac_battle_avoid (umpire->world, e.battle);
  ac_log (umpire, N_ ("No battle at %s"), e.scenario->where);
  return true;
}

const AcCommand ac_asl_call_off = { "asl.call-off", N_ ("Call Off the Battle"), .run = call_off };

static bool
settle_stand_off (AcUmpire *umpire, const void *data, GError **error)
{
  Choice choice = ((const StandOffArgs *) data)->battle;
  AcEngagement e;

  if (!ac_engage (umpire, AC_BATTLE_STAND_OFF, &e, error))
    return false;
  if (choice == NO_BATTLE)
    return call_off (umpire, NULL, error);
  if (choice == SECOND_ATTACKS)
    ac_engagement_swap_roles (&e);

  AcPart *attacker = e.part[AC_ATTACKER];
  attacker->posture = ac_posture_open_to (umpire->world, attacker->unit, AC_HASTY_ATTACK);
  ac_take_text (&e.scenario->where, ac_whereabouts (umpire->world, e.part[AC_DEFENDER]->at));
  ac_log (umpire,
          attacker->posture == AC_HASTY_ATTACK ? N_ ("%s is ordered into a Hasty Attack")
                                               : N_ ("%s is ordered into a Prepared Attack"),
          attacker->name);
  return true;
}

const AcCommand ac_asl_stand_off = { "asl.stand-off", N_ ("Settle the Contact"),
                                     AC_RECORD (StandOffArgs, stand_off_fields), settle_stand_off };

static const AcField contest_fields[] = {
  AC_BOOL (AcContestArgs, open_terrain, N_ ("Open terrain")),
  AC_BOOL (AcContestArgs, concealing_terrain, N_ ("Good concealment")),
  AC_BOOL (AcContestArgs, poor_visibility, N_ ("Poor visibility")),
  AC_BOOL (AcContestArgs, night, N_ ("Night")),
  AC_BOOL (AcContestArgs, in_contact, N_ ("Still in contact")),
  { NULL },
};

static bool
stands_where_it_did (const AcWorld *world, const AcPart *now, const AcBattle *before)
{
  const AcPart *then = ac_part (world, before->attacker);

  return ac_point_equal (now->at, then->unit == now->unit ? then->at : then->enemy_at);
}

static void
suggest_conditions (const AcWorld *world, void *data)
{
  AcContestArgs *args = data;
  const AcBattle *battle = ac_open_battle (world);
  if (!battle)
    return;

  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);
  const AcPlace *place = ac_battle_place (world, battle);
  const AcBattle *yesterday = ac_battle_between (world, attacker->unit, defender->unit, battle->scenario.turn - 1);

  args->open_terrain = place && place->type == AC_PLACE_OPEN;
  args->concealing_terrain = place && (place->type == AC_PLACE_TOWN || place->type == AC_PLACE_WOODS);
  args->poor_visibility = battle->scenario.weather == AC_MIST || battle->scenario.weather == AC_FOG;
  args->night = battle->scenario.night;
  args->in_contact =
      battle->scenario.in_contact
      || (yesterday && yesterday->stage != AC_BATTLE_AVOIDED && stands_where_it_did (world, attacker, yesterday)
          && stands_where_it_did (world, defender, yesterday));
}

static int
effective_tactics (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role, const AcContestArgs *args)
{
  const AcPart *part = e->part[role];
  const AcArmy *army = ac_army (umpire->world, part->entity.side);
  AcQuality quality = ac_force_totals (part->troops.force).quality;
  AcTacticsFacts facts = {
    .tactics = part->troops.tactics,
    .posture = part->posture,
    .intelligence_margin = army->intelligence.margin,
    .troops = quality == AC_ELITE       ? AC_TROOPS_ELITE
              : quality == AC_CONSCRIPT ? AC_TROOPS_CONSCRIPT
                                        : AC_TROOPS_NORMAL,
    .fieldcraft = part->troops.fieldcraft,
    .home = !army->home             ? AC_ABROAD
            : part->troops.partisan ? AC_PARTISAN_HOME
                                    : AC_HOME_COUNTRY,
    .recon = part->patrol,
  };
  AcTacticsSkill result;

  ac_record_copy_matching (&ac_tactics_ruling.facts, &facts, &ac_asl_contest.args, args);
  ac_rule (umpire, &ac_tactics_ruling, ac_engagement_about (e, role), &facts, &result);
  return result.skill;
}

static void
deploy (AcUmpire *umpire, const AcEngagement *e)
{
  AcPart *attacker = e->part[AC_ATTACKER];
  AcPart *defender = e->part[AC_DEFENDER];
  AcDeploymentFacts facts = { e->scenario->surprised, e->scenario->degree,
                              ac_force_totals (attacker->troops.force).squads,
                              ac_force_totals (defender->troops.force).squads };
  AcDeployment deployment;

  ac_rule (umpire, &ac_deployment_ruling, ac_engagement_about (e, AC_NEITHER), &facts, &deployment);
  e->scenario->first = deployment.first;
  attacker->dummies = deployment.attacker_dummies;
  attacker->special_squads = deployment.infiltrating_squads;
  defender->dummies = deployment.defender_dummies;
  defender->special_squads = deployment.hidden_squads;
}

static bool
contest (AcUmpire *umpire, const void *data, GError **error)
{
  const AcContestArgs *args = data;
  AcEngagement e;
  AcSurprise surprise;

  if (!ac_engage (umpire, AC_BATTLE_SURPRISE, &e, error))
    return false;

  AcSurpriseFacts facts = { .in_contact = args->in_contact,
                            .own_name = e.part[AC_ATTACKER]->name,
                            .enemy_name = e.part[AC_DEFENDER]->name };
  facts.own_skill = effective_tactics (umpire, &e, AC_ATTACKER, args);
  facts.enemy_skill = effective_tactics (umpire, &e, AC_DEFENDER, args);

  ac_rule (umpire, &ac_surprise_ruling, ac_engagement_about (&e, AC_NEITHER), &facts, &surprise);
  if (surprise.surprised != AC_NEITHER_SURPRISED && surprise.degree != AC_NO_SURPRISE)
    {
      e.scenario->surprised = surprise.surprised == AC_OWN_SURPRISED ? AC_ATTACKER : AC_DEFENDER;
      e.scenario->degree = surprise.degree;
    }

  /* When both attack, the winner of the surprise lies in wait, and so takes the defender's part. */
  if (e.scenario->meeting && e.scenario->surprised == AC_DEFENDER)
    {
      ac_engagement_swap_roles (&e);
      e.scenario->surprised = AC_ATTACKER;
    }
  e.scenario->night = args->night;
  deploy (umpire, &e);
  ac_umpire_take_log (umpire, ac_surprise_ruling.verdict (&facts, &surprise));
  return true;
}

const AcCommand ac_asl_contest = { "asl.contest", N_ ("Roll for Surprise"), AC_RECORD (AcContestArgs, contest_fields),
                                   contest, suggest_conditions };
