/* Flipping table maps, resupply and reinforcement. */
#include "rules/syw/turn/turn.h"

static const AcField works_fields[] = {
  AC_SYW_WHICH_ARMY (AcSywWorksArgs),
  AC_BOOL (AcSywWorksArgs, flip, N_ ("Flip the table map")),
  AC_BOOL (AcSywWorksArgs, resupply, N_ ("Resupply")),
  AC_RECORDS (AcSywWorksArgs, recruits, N_ ("Recruits"), &ac_syw_recruits_record),
  AC_BOOL (AcSywWorksArgs, last_point, N_ ("Spend the last point, and lose the war")),
  { NULL },
};

int
ac_syw_works_cost (const AcWorld *world, AcId unit, bool resupply, const GArray *recruits)
{
  int cost = resupply ? ac_syw_muster (world, unit).resupply_cost : 0;

  AC_EACH (AcSywRecruits, some, recruits)
    cost += some->points;
  return cost;
}

int
ac_syw_will_to_spend (const AcWorld *world, const AcSywArmy *army)
{
  int will = ac_syw_power (world, army->entity.side)->will;

  AC_SYW_EACH_ARMY (other, world)
    if (other->entity.side == army->entity.side && other->unit != army->unit && other->progress.works_question)
      will -= ac_syw_works_cost (world, other->unit, other->progress.works.resupply, other->progress.works.recruits);
  return will;
}

void
ac_syw_plan_works (const AcWorld *world, const AcSywArmy *army, int budget, AcSywWorksArgs *args)
{
  int resupply = ac_syw_muster (world, army->unit).resupply_cost;

  args->unit = army->unit;
  args->flip = ac_syw_has_achieved (army, AC_SYW_MANOEUVRE);
  args->resupply = ac_syw_has_achieved (army, AC_SYW_RESUPPLY) && resupply <= MAX (budget, 0);
  budget -= args->resupply ? resupply : 0;
  if (!ac_syw_has_achieved (army, AC_SYW_REINFORCE))
    return;

  /* The brigades nearest to being smashed come first. */
  for (int casualties = AC_SYW_SMASHED_AT - 1; casualties > 0; casualties--)
    AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
      if (brigade->casualties == casualties && budget > 0)
        {
          *(AcSywRecruits *) ac_records_add (&args->recruits, &ac_syw_recruits_record) =
              (AcSywRecruits){ brigade->entity.id, MIN (casualties, budget) };
          budget -= casualties;
        }
}

static bool
has_works (const AcSywArmy *army)
{
  return ac_syw_has_achieved (army, AC_SYW_MANOEUVRE) || ac_syw_has_achieved (army, AC_SYW_RESUPPLY)
         || ac_syw_has_achieved (army, AC_SYW_REINFORCE);
}

/* Unless the player says otherwise, everything is bought that leaves the side a point. */
bool
ac_syw_open_works (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  bool any = false;

  AC_SYW_EACH_ARMY (army, world)
    {
      if (!has_works (army))
        continue;

      ac_autoboxed AcSywWorksArgs *all = ac_boxed_new (&ac_syw_choose_works.args);
      ac_autoboxed AcSywWorksArgs *afforded = ac_boxed_new (&ac_syw_choose_works.args);
      ac_syw_plan_works (world, army, AC_SYW_MAX_WILL, all);
      ac_syw_plan_works (world, army, ac_syw_will_to_spend (world, army) - 1, afforded);

      bool short_of_will = ac_syw_works_cost (world, army->unit, afforded->resupply, afforded->recruits)
                           < ac_syw_works_cost (world, army->unit, all->resupply, all->recruits);
      AcSywProgress *progress = &ac_syw_edit_army (world, army->unit)->progress;
      ac_record_copy_matching (&ac_syw_works_record, &progress->works, &ac_syw_choose_works.args, afforded);
      progress->works_question = army->orders.confirm_works || short_of_will ? AC_SYW_AWAITED : AC_SYW_OFFERED;
      any = true;
    }
  return any;
}

static void
suggest_works (const AcWorld *world, void *data)
{
  AcSywWorksArgs *args = data;
  const AcSywArmy *army = ac_syw_army (world, args->unit);

  if (army)
    ac_record_copy_matching (&ac_syw_choose_works.args, args, &ac_syw_works_record, &army->progress.works);
}

static bool
check_recruits (const AcWorld *world, const AcSywWorksArgs *args, GError **error)
{
  AC_EACH (AcSywRecruits, some, args->recruits)
    {
      const AcSywBrigade *brigade = ac_syw_brigade (world, some->brigade);
      int points = 0;

      if (!brigade || brigade->army != args->unit)
        return ac_refuse (error, _ ("Only the army’s own brigades can be reinforced."));
      AC_EACH (AcSywRecruits, other, args->recruits)
        points += other->brigade == some->brigade ? other->points : 0;
      if (points > brigade->casualties)
        return ac_refuse (error, _ ("%s has lost only %d from its quality, so %d cannot be made good."), brigade->name,
                          brigade->casualties, points);
    }
  return true;
}

static bool
check_passed (const AcSywArmy *army, bool wanted, AcSywEffortKind kind, GError **error)
{
  return !wanted || ac_syw_has_achieved (army, kind)
         || ac_refuse (error, _ ("The army has not passed the effort %s this turn."),
                       _ (ac_syw_effort_choices[kind].label));
}

static bool
choose_works (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywWorksArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywArmy *army = ac_syw_need_army_at_war (world, args->unit, error);

  if (!army)
    return false;
  if (!army->progress.works_question)
    return ac_refuse (error, _ ("%s has nothing to flip, resupply or reinforce now."), ac_syw_army_name (world, army));
  if (!check_passed (army, args->flip, AC_SYW_MANOEUVRE, error)
      || !check_passed (army, args->resupply, AC_SYW_RESUPPLY, error)
      || !check_passed (army, args->recruits->len > 0, AC_SYW_REINFORCE, error) || !check_recruits (world, args, error))
    return false;

  int cost = ac_syw_works_cost (world, args->unit, args->resupply, args->recruits);
  int will = ac_syw_will_to_spend (world, army);
  if (cost > 0 && cost > will)
    return ac_refuse (error, _ ("That costs %d National Will, and there is only %d to spend."), cost, will);
  if (cost > 0 && cost == will && !args->last_point)
    return ac_refuse (error, _ ("That spends the last point of National Will, which loses the war. Spend less, or "
                                "confirm it (last_point)."));

  AcSywProgress *progress = &ac_syw_edit_army (world, args->unit)->progress;
  ac_record_copy_matching (&ac_syw_works_record, &progress->works, &ac_syw_choose_works.args, args);
  progress->works_question = AC_SYW_ANSWERED;
  ac_log (umpire,
          args->flip ? N_ ("%s will flip the table map, and spend %d National Will")
                     : N_ ("%s will spend %d National Will"),
          ac_syw_army_name (world, army), cost);
  return true;
}

const AcCommand ac_syw_choose_works = { "syw.choose-works", N_ ("Confirm"), AC_RECORD (AcSywWorksArgs, works_fields),
                                        choose_works,       suggest_works,  .by_side = true,
                                        .by_post = true };

/* It happens at that point of the orders, or where the army was halted short of it. */
int
ac_syw_square_of_manoeuvre (const AcSywArmy *army)
{
  AcSywPlan before = ac_syw_achieved (army);

  for (int i = 0; i < before.count; i++)
    if (before.efforts[i].kind == AC_SYW_MANOEUVRE)
      before.count = i;

  guint marches = MIN ((guint) ac_syw_plan_count (&before, AC_SYW_MARCH), army->progress.path->len);
  return marches ? g_array_index (army->progress.path, int, marches - 1) : army->progress.start;
}

static void
flip (AcUmpire *umpire, const AcSywArmy *army)
{
  AcWorld *world = umpire->world;
  AcId side = army->entity.side;
  int square = ac_syw_square_of_manoeuvre (army);

  ac_syw_set_flipped (world, AC_REFEREE, square, !ac_syw_is_flipped (world, AC_REFEREE, square));
  ac_syw_set_flipped (world, side, square, !ac_syw_is_flipped (world, side, square));
  ac_syw_report (umpire, army->unit, N_ ("%s manoeuvres, and flips the table map of square %d"),
                 ac_syw_army_name (world, army), square);
}

/* The umpire may have changed costs or National Will since the choices were made. */
static int
purse (const AcWorld *world, AcId side)
{
  bool chosen = false;

  AC_SYW_EACH_ARMY (army, world)
    chosen |= army->entity.side == side && army->progress.works.last_point;
  return MAX (ac_syw_power (world, side)->will - !chosen, 0);
}

static void
resupply (AcUmpire *umpire, const AcSywArmy *army)
{
  AcWorld *world = umpire->world;
  int cost = ac_syw_muster (world, army->unit).resupply_cost;

  if (cost > purse (world, army->entity.side))
    {
      ac_syw_report (umpire, army->unit, N_ ("%s is not resupplied, for want of National Will"),
                     ac_syw_army_name (world, army));
      return;
    }
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
    if (brigade->tired)
      ((AcSywBrigade *) ac_world_edit (world, brigade))->tired = 0;
  ac_syw_change_will (world, army->entity.side, -cost);
  ac_syw_report (umpire, army->unit, N_ ("%s is resupplied, for %d National Will"), ac_syw_army_name (world, army),
                 cost);
}

static void
reinforce (AcUmpire *umpire, const AcSywRecruits *recruits)
{
  const AcSywBrigade *known = ac_syw_brigade (umpire->world, recruits->brigade);
  int points = known ? MIN (recruits->points, known->casualties) : 0;
  if (points > 0)
    points = MIN (points, purse (umpire->world, known->entity.side));
  if (points == 0)
    return;

  AcSywBrigade *brigade = ac_world_edit (umpire->world, known);
  brigade->casualties -= points;
  ac_syw_change_will (umpire->world, brigade->entity.side, -points);
  ac_syw_report (umpire, ac_syw_brigade_post (brigade), N_ ("%s is reinforced, for %d National Will"), brigade->name,
                 points);
}

static bool
do_works (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_syw_check_step (umpire->world, AC_SYW_STEP_WORKS, error))
    return false;
  ac_log (umpire, N_ ("Manoeuvres, resupply and reinforcement"));
  AC_SYW_EACH_ARMY (army, umpire->world)
    {
      if (army->progress.works.flip)
        flip (umpire, army);
      if (army->progress.works.resupply)
        resupply (umpire, army);
      AC_EACH (AcSywRecruits, recruits, army->progress.works.recruits)
        reinforce (umpire, recruits);
    }
  if (!ac_syw_sue_for_peace (umpire))
    ac_syw_go_on (umpire, AC_SYW_STEP_REGROUPING);
  return true;
}

const AcCommand ac_syw_do_works = { "syw.works", N_ ("Flip, Resupply and Reinforce"), AC_SYW_NO_ARGS, do_works };
