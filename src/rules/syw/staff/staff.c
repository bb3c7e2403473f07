/* The staff's answer to each kind of decision. Its orders are worked out in strategy.c. */
#include "rules/syw/staff/staff.h"

#include "rules/syw/setup/setup.h"
#include "rules/syw/staff/appraisal.h"
#include "rules/syw/turn/turn.h"

/* National Will that the staff will not spend. */
#define RESERVE 12

static void *
draft_suggestion (const AcWorld *world, GArray *drafts, const AcCommand *command, const char *field, AcId subject)
{
  void *args = ac_drafts_add (drafts, command);

  *(AcId *) ac_field_value (ac_record_field (&command->args, field), args) = subject;
  command->suggest (world, args);
  return args;
}

static void
draft_setup (const AcWorld *world, const AcSywPower *power, GArray *drafts)
{
  AcId side = power->entity.side;

  if (!power->deployed && ac_syw_has_roster (world, side))
    draft_suggestion (world, drafts, &ac_syw_organise, "side", side);
  if (!ac_syw_has_objectives (world, side))
    draft_suggestion (world, drafts, &ac_syw_place_objectives, "side", side);
}

static void
draft_all_orders (const AcWorld *world, AcId side, GArray *drafts)
{
  g_autoptr (GArray) claimed = ac_syw_claimed_squares (world, side, AC_NO_ID);

  AC_SYW_EACH_ARMY (army, world)
    if (!ac_syw_has_orders (world, army))
      ac_syw_draft_orders (world, army, claimed, ac_drafts_add (drafts, &ac_syw_order));
}

static void
draft_meeting (const AcWorld *world, const AcSywArmy *army, GArray *drafts)
{
  AcSywMeetArgs *args = draft_suggestion (world, drafts, &ac_syw_meet, "unit", army->unit);
  g_autoptr (GArray) ways = ac_syw_ways_back (world, army);
  double threat = ac_syw_threat (world, army->entity.side, army->square);
  double ours = 0;

  AC_SYW_EACH_ARMY (other, world)
    ours += other->square == army->square ? ac_syw_fighting_worth (world, other) : 0;
  args->target = ac_syw_likely_target (world, army);
  args->intent = AC_SYW_STAND;
  if (ours >= threat && args->target)
    args->intent = AC_SYW_ATTACK;
  else if (ac_syw_is_outmatched (ours, threat) && ways->len > 0)
    args->intent = AC_SYW_WITHDRAW;
}

/* The second army joins the first, if the result would be legal. */
static void
draft_merger (const AcWorld *world, const AcSywArmy *army, GArray *drafts)
{
  AcSywOrganiseArgs *args = ac_drafts_add (drafts, &ac_syw_reorganise);

  args->side = army->entity.side;
  args->square = army->square;
  ac_syw_reorganise.suggest (world, args);

  AcSywArmyPlan *into = &g_array_index (args->armies, AcSywArmyPlan, 0);
  AcSywArmyPlan *from = into + 1;
  g_array_append_vals (into->brigades, from->brigades->data, from->brigades->len);
  into->guns = MIN (into->guns + from->guns, AC_SYW_MAX_GUNS);
  into->pontoons |= from->pontoons;
  into->chief |= from->chief;
  ac_records_remove (args->armies, &ac_syw_army_plan_record, 1);
}

static void
draft_regrouping (const AcWorld *world, const AcSywArmy *army, GArray *drafts)
{
  const AcSywArmy *first = NULL;
  const AcSywArmy *second = NULL;

  AC_SYW_EACH_ARMY (other, world)
    if (other->square == army->square && other->progress.regroup_question && !second)
      *(first ? &second : &first) = other;
  if (first == army && second && ac_syw_may_merge (world, first, second))
    draft_merger (world, army, drafts);
}

static bool
is_open (AcSywQuestion question)
{
  return question == AC_SYW_AWAITED || question == AC_SYW_OFFERED;
}

static void
draft_answers (const AcWorld *world, AcId side, bool own_orders_only, GArray *drafts)
{
  int budget = ac_syw_power (world, side)->will - RESERVE;

  AC_SYW_EACH_ARMY (army, world)
    {
      const AcSywProgress *progress = &army->progress;

      /* A player's standing answer is not for the staff to change. */
      AcSywQuestion least = army->orders.by_staff ? AC_SYW_OFFERED : AC_SYW_AWAITED;
      if (own_orders_only && !army->orders.by_staff)
        continue;
      if (is_open (progress->works_question) && progress->works_question <= least)
        {
          AcSywWorksArgs *args = ac_drafts_add (drafts, &ac_syw_choose_works);

          ac_syw_plan_works (
              world, army,
              MIN (budget, ac_syw_works_cost (world, army->unit, progress->works.resupply, progress->works.recruits)),
              args);
          budget -= ac_syw_works_cost (world, army->unit, args->resupply, args->recruits);
        }
      if (progress->regroup_question == AC_SYW_AWAITED)
        draft_regrouping (world, army, drafts);
      if (is_open (progress->contact_question) && progress->contact_question <= least)
        draft_meeting (world, army, drafts);
      if (progress->role_question == AC_SYW_AWAITED)
        draft_suggestion (world, drafts, &ac_syw_take_role, "unit", army->unit);
    }
}

static void
draft_for_umpire (const AcWorld *world, GArray *drafts)
{
  const AcSywBattle *battle = ac_syw_open_battle (world);

  if (battle && ac_syw_war (world)->step == AC_SYW_STEP_RECKONING)
    ((AcSywRollOffArgs *) ac_drafts_add (drafts, &ac_syw_roll_off))->battle = battle->entity.id;
  else if (ac_syw_war (world)->phase != AC_SYW_PHASE_SETUP)
    ac_drafts_add (drafts, &ac_syw_resolve);
}

void
ac_syw_staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;
  const AcSywPower *power = ac_syw_power (world, view->audience);

  if (view->audience == AC_REFEREE)
    draft_for_umpire (world, drafts);
  else if (power && ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP)
    draft_setup (world, power, drafts);
  else if (power && ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS)
    draft_all_orders (world, view->audience, drafts);
  else if (power)
    draft_answers (world, view->audience, false, drafts);
}

bool
ac_syw_let_staff_order (AcUmpire *umpire, GError **error)
{
  AC_EACH_ENTITY (AcSywPower, power, umpire->world, &ac_syw_power_kind)
    {
      g_autoptr (AcView) view = power->staffed ? ac_view_new (umpire->world, power->entity.side) : NULL;
      g_autoptr (GArray) drafts = view ? ac_system_drafts (umpire->system, view) : NULL;

      if (!ac_umpire_give_all (umpire, drafts, error))
        return false;
    }
  return true;
}

static bool
has_staff_questions (const AcWorld *world, AcId side)
{
  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == side && army->orders.by_staff
        && (ac_syw_has_question (army, AC_SYW_AWAITED) || ac_syw_has_question (army, AC_SYW_OFFERED)))
      return true;
  return false;
}

void
ac_syw_let_staff_answer (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcSywPower, power, umpire->world, &ac_syw_power_kind)
    {
      if (umpire->error || !has_staff_questions (umpire->world, power->entity.side))
        continue;

      g_autoptr (AcView) view = ac_view_new (umpire->world, power->entity.side);
      g_autoptr (GArray) drafts = ac_drafts_new ();
      draft_answers (view->world, power->entity.side, true, drafts);
      ac_umpire_give_all (umpire, drafts, &umpire->error);
    }
}
