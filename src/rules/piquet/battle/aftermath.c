/* What a result does to the campaign. */
#include "rules/piquet/battle/result.h"

#define WEEK (7 * AC_DAY)

static AcPqUnitResult
line_for (const AcWorld *world, const AcPqResultArgs *result, AcId regiment)
{
  AcPqUnitResult line = { regiment };

  AC_EACH (AcPqUnitResult, unit, result->units)
    if (unit->regiment == regiment)
      line = *unit;
  if (line.rout == AC_PQ_RALLIED)
    line.rout = ac_pq_battle_rules (world)->rallied_count ? AC_PQ_ROUTED : AC_PQ_STEADY;
  return line;
}

/* Adds a sentence to a message, which starts as NULL. Takes `sentence`. */
static void
add_sentence (char **story, char *sentence)
{
  g_autofree char *taken = sentence;

  ac_take_text (story, *story ? ac_message (N_ ("%s. %s"), *story, taken) : g_steal_pointer (&taken));
}

static void
judge_rout (AcUmpire *umpire, const AcPqPart *part, const AcPqUnitResult *line, char **story)
{
  AcPqCarried carried = ac_pq_regiment (umpire->world, line->regiment)->carried;

  if (line->rout == AC_PQ_STEADY && carried == AC_PQ_CARRIES_NOTHING)
    return;

  g_autoptr (GArray) battles = g_array_new (FALSE, FALSE, sizeof (AcPqRout));
  AcPqRoutFacts facts = { carried, g_array_append_vals (battles, &line->rout, 1) };
  AcPqRoutPenalties penalties;

  ac_rule (umpire, &ac_pq_rout_ruling, ac_pq_about (umpire->world, line->regiment, part->entity.id), &facts,
           &penalties);
  ac_umpire_wave_through (umpire);

  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, line->regiment);
  regiment->carried = ac_pq_carried_on (&penalties);
  regiment->routs.morale = MAX (regiment->routs.morale + penalties.permanent_morale, -AC_PQ_MAX_STEPS);
  regiment->routs.melee = MAX (regiment->routs.melee + penalties.permanent_melee, -AC_PQ_MAX_STEPS);
  if (line->rout != AC_PQ_STEADY)
    add_sentence (story, g_strdup (ac_choice_term (ac_pq_rout_choices, line->rout)));
  add_sentence (story, ac_pq_rout_ruling.verdict (&facts, &penalties));
}

static int
return_date (const AcWorld *world, const AcPqCasualties *fates, int stand)
{
  return MIN (ac_campaign (world)->time + g_array_index (fates->weeks, int, stand) * WEEK, AC_LATEST_TIME - AC_DAY);
}

/* `rolled` is boxed. The result borrows from it. */
static AcPqCasualties
roll_casualties (AcUmpire *umpire, const AcPqPart *part, const AcPqUnitResult *line, AcPqCasualties *rolled,
                 char **story)
{
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, line->regiment);
  const AcPqBattleRules *rules = ac_pq_battle_rules (umpire->world);
  AcPqCasualtyFacts facts = { line->rout, line->lost == ac_pq_part_fielded (part, line->regiment)->stands,
                              regiment->arm == AC_PQ_CAVALRY && rules->cavalry_bonus, rules->routs_stack,
                              MIN (line->lost, regiment->stands) };

  if (facts.stands == 0)
    return (AcPqCasualties){ 0 };
  ac_record_clear (&ac_pq_casualties_ruling.result, rolled);
  ac_rule (umpire, &ac_pq_casualties_ruling, ac_pq_about (umpire->world, line->regiment, part->entity.id), &facts,
           rolled);
  if (umpire->error)
    return (AcPqCasualties){ 0 };

  AcPqCasualties fates = ac_pq_casualties_within (rolled, facts.stands);
  g_autofree char *stands = ac_pq_stands_message (facts.stands);
  g_autofree char *verdict = ac_pq_casualties_ruling.verdict (&facts, rolled);
  g_autofree char *dates = NULL;

  if (fates.captured + fates.killed + fates.wounded == 0)
    ac_umpire_wave_through (umpire);
  add_sentence (story, ac_message (N_ ("Lost %s (%s)"), stands, verdict));
  for (int i = 0; i < fates.wounded; i++)
    {
      g_autofree char *date = ac_message_date (return_date (umpire->world, &fates, i));
      ac_pq_list_add (&dates, date);
    }
  if (dates)
    add_sentence (story, ac_message (N_ ("Wounded due back %s"), dates));
  return fates;
}

static const char *
outcome_for (const AcPqBilling *billing, AcId side)
{
  return ac_term (!billing->winner ? N_ ("a draw") : billing->winner == side ? N_ ("a victory") : N_ ("a defeat"));
}

/* Gives the number of stands that the enemy took prisoner. */
static int
settle_unit (AcUmpire *umpire, const AcPqPart *part, const AcPqUnitResult *line)
{
  ac_autoboxed AcPqCasualties *rolled = ac_boxed_new (&ac_pq_casualties_ruling.result);
  const char *outcome = outcome_for (&part->billing, part->entity.side);
  g_autofree char *story = NULL;
  AcPqCasualties fates = roll_casualties (umpire, part, line, rolled, &story);

  judge_rout (umpire, part, line, &story);
  if (!story)
    {
      ac_pq_chronicle (umpire, line->regiment, N_ ("%s, %s"), part->billing.title, outcome);
      return 0;
    }

  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, line->regiment);
  ac_pq_chronicle (umpire, line->regiment, N_ ("%s, %s. %s"), part->billing.title, outcome, story);
  ac_detail (umpire, N_ ("%s: %s"), regiment->name, story);
  ac_tell (umpire, regiment->group, N_ ("%s: %s"), regiment->name, story);
  for (int i = 0; i < fates.wounded; i++)
    ac_pq_wound_stand (umpire, line->regiment, return_date (umpire->world, &fates, i));
  if (fates.killed > 0)
    ac_pq_lose_stands (umpire, line->regiment, fates.killed, AC_PQ_KILLED);
  if (fates.captured > 0)
    ac_pq_lose_stands (umpire, line->regiment, fates.captured, AC_PQ_CAPTURED);
  return fates.captured;
}

static void
settle_side (AcUmpire *umpire, const AcPqBilling *billing, const AcPqResultArgs *result, AcId side)
{
  int prisoners = 0;

  AC_PQ_EACH_PART (part, umpire->world, billing)
    AC_EACH (AcPqFielded, fielded, part->entity.side == side ? part->fielded : NULL)
      if (fielded->regiment)
        {
          AcPqUnitResult line = line_for (umpire->world, result, fielded->regiment);
          prisoners += settle_unit (umpire, part, &line);
        }
  if (prisoners == 0)
    return;

  g_autofree char *stands = ac_pq_stands_message (prisoners);
  ac_tell (umpire, ac_pq_opponent (billing, side), N_ ("%s: we took %s prisoner"), billing->title, stands);
}

static void
honour_units (AcUmpire *umpire, const AcPqBilling *billing, const AcPqResultArgs *result)
{
  AC_EACH (AcPqUnitResult, unit, result->units)
    {
      const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, unit->regiment);

      if (!unit->honour || regiment->disbanded)
        continue;

      const AcPqHonour *honour = ac_pq_honour_nominate (umpire, billing, unit->regiment, NULL);
      ac_detail (umpire, result->approve ? N_ ("%s wins a battle honour") : N_ ("%s is nominated for a battle honour"),
                 regiment->name);
      if (result->approve)
        ac_pq_honour_approve (umpire, honour);
    }
}

/* While every group is still whole and on the field. */
static void
tell_groups (AcUmpire *umpire, const AcPqBilling *billing, const AcPqResultArgs *result)
{
  AC_PQ_EACH_PART (part, umpire->world, billing)
    {
      int reload_turns = 0;

      if (!part->unit)
        continue;
      AC_EACH (AcPqReloading, reloading, result->reloads)
        reload_turns += reloading->group == part->unit ? reloading->turns : 0;
      ac_tell (umpire, part->unit, N_ ("%s: %s for %s"), billing->title, outcome_for (billing, part->entity.side),
               part->name);
      AC_PQ_TELL_CHAPTERS (fought, umpire, part->unit, reload_turns);
    }
}

void
ac_pq_battle_conclude (AcUmpire *umpire, const AcPqBattle *battle, const AcPqResultArgs *result, AcPqBattleStage stage)
{
  AcId id = battle->entity.id;
  AcId winner = (AcId[]){ battle->billing.attacker, battle->billing.defender, AC_NO_ID }[result->winner];

  ac_pq_battle_advance (umpire->world, id, stage, winner);

  const AcPqBilling *billing = &((const AcPqBattle *) ac_world_get (umpire->world, &ac_pq_battle_kind, id))->billing;
  if (winner)
    ac_log (umpire, N_ ("%s: a victory for %s"), billing->title, ac_side_name (umpire->world, winner));
  else
    ac_log (umpire, N_ ("%s: a draw"), billing->title);
  tell_groups (umpire, billing, result);
  settle_side (umpire, billing, result, billing->attacker);
  settle_side (umpire, billing, result, billing->defender);
  honour_units (umpire, billing, result);
  if (result->retreat)
    ac_pq_retreat (umpire, billing, winner ? ac_pq_opponent (billing, winner) : billing->attacker, winner != AC_NO_ID);
}
