/* Sharing brigades out among armies: at deployment, by the effort to reorganise, or as the umpire's correction. */
#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

static const AcField plan_fields[] = {
  AC_REF (AcSywArmyPlan, unit, N_ ("Army"), "unit"),
  AC_TEXT (AcSywArmyPlan, name, N_ ("Name"), .help = N_ ("Empty to keep it, or to name a new army after its general")),
  AC_SYW_SQUARE (AcSywArmyPlan, square, N_ ("Square")),
  AC_LIST (AcSywArmyPlan, brigades, N_ ("Brigades"), &ac_syw_brigade_item),
  AC_INT (AcSywArmyPlan, guns, N_ ("Batteries"), 0, AC_SYW_MAX_GUNS),
  AC_BOOL (AcSywArmyPlan, pontoons, N_ ("Pontoon train")),
  AC_BOOL (AcSywArmyPlan, chief, N_ ("Led by the commander-in-chief")),
  { NULL },
};

const AcRecord ac_syw_army_plan_record = AC_RECORD (AcSywArmyPlan, plan_fields);

#define ARMIES AC_RECORDS (AcSywOrganiseArgs, armies, N_ ("Armies"), &ac_syw_army_plan_record)

static const AcField organise_fields[] = { AC_SYW_WHICH_SIDE (AcSywOrganiseArgs), ARMIES, { NULL } };
static const AcField reorganise_fields[] = { AC_SYW_WHICH_SIDE (AcSywOrganiseArgs),
                                             AC_SYW_SQUARE (AcSywOrganiseArgs, square, N_ ("Square"), .unlisted = true),
                                             ARMIES,
                                             { NULL } };

/* With no square, the whole force is. */
static bool
is_involved (const AcSywOrganiseArgs *args, const AcSywArmy *army)
{
  return army && army->entity.side == args->side
         && (!args->square || (army->square == args->square && army->progress.regroup_question));
}

static void
list_armies (const AcWorld *world, AcSywOrganiseArgs *args)
{
  const AcSywChief *chief = ac_syw_chief (world, args->side, false);

  while (args->armies->len > 0)
    ac_records_remove (args->armies, &ac_syw_army_plan_record, 0);
  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    {
      if (!is_involved (args, army))
        continue;

      AcSywArmyPlan *plan = ac_records_add (&args->armies, &ac_syw_army_plan_record);
      ac_record_copy_matching (&ac_syw_army_plan_record, plan, &ac_syw_army_kind.record, army);
      ac_set_text (&plan->name, ac_syw_army_name (world, army));
      plan->chief = chief && chief->army == army->unit;
      AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
        g_array_append_val (plan->brigades, brigade->entity.id);
    }
}

static int
times_listed (const AcSywOrganiseArgs *args, AcId id)
{
  int count = 0;

  AC_EACH (AcSywArmyPlan, plan, args->armies)
    {
      count += plan->unit == id;
      AC_EACH (AcId, brigade, plan->brigades)
        count += *brigade == id;
    }
  return count;
}

static bool
check_plan (const AcWorld *world, const AcSywOrganiseArgs *args, const AcSywArmyPlan *plan, GError **error)
{
  if (plan->unit && (!is_involved (args, ac_syw_army (world, plan->unit)) || times_listed (args, plan->unit) > 1))
    return ac_refuse (error, _ ("%s is named twice, or is not one of the armies being organised."),
                      ac_unit (world, plan->unit)->name);
  if (plan->brigades->len == 0 && (plan->guns || plan->pontoons || plan->chief))
    return ac_refuse (error, _ ("Guns, pontoons and the commander-in-chief must be with an army that has a brigade."));
  if (plan->brigades->len > 0 && !args->square && !ac_syw_check_square (ac_syw_grid (world), plan->square, error))
    return false;
  AC_EACH (AcId, id, plan->brigades)
    {
      const AcSywBrigade *brigade = ac_syw_brigade (world, *id);

      if (!brigade || brigade->entity.side != args->side
          || (args->square && !is_involved (args, ac_syw_army (world, brigade->army))))
        return ac_refuse (error, _ ("Only the brigades of the armies being organised can be shared out."));
      if (times_listed (args, *id) > 1)
        return ac_refuse (error, _ ("%s is named twice."), brigade->name);
    }
  return true;
}

static bool
check_plans (const AcWorld *world, const AcSywOrganiseArgs *args, GError **error)
{
  const AcSywChief *chief = ac_syw_chief (world, args->side, false);
  int commands = 0;

  AC_EACH (AcSywArmyPlan, plan, args->armies)
    {
      if (!check_plan (world, args, plan, error))
        return false;
      commands += plan->chief;
    }
  if (!chief || (args->square && !is_involved (args, ac_syw_army (world, chief->army))))
    return commands == 0 || ac_refuse (error, _ ("The commander-in-chief is not here to lead an army."));
  return commands == 1 || (commands == 0 && ac_syw_war (world)->phase != AC_SYW_PHASE_SETUP && !args->square)
         || ac_refuse (error, _ ("%s must lead one of the armies, and only one."), chief->name);
}

static const AcSywArmy *
main_donor (const AcWorld *world, const AcSywArmyPlan *plan)
{
  AcId donor = AC_NO_ID;
  int most = 0;

  AC_EACH (AcId, id, plan->brigades)
    {
      AcId army = ac_syw_brigade (world, *id)->army;
      int given = 0;

      AC_EACH (AcId, other, plan->brigades)
        given += ac_syw_brigade (world, *other)->army == army;
      donor = given > most ? army : donor;
      most = MAX (most, given);
    }
  return ac_syw_army (world, donor);
}

/* A new army takes its posture from the one that gives it most. */
static AcId
raise_army (AcWorld *fork, const AcSywOrganiseArgs *args, const AcSywArmyPlan *plan)
{
  const AcSywArmy *donor = args->square ? main_donor (fork, plan) : NULL;
  AcSywArmy *army = ac_syw_raise_army (fork, args->side, "");

  if (donor)
    {
      army->orders = (AcSywOrders){ true, donor->orders.by_staff, army->orders.efforts, donor->orders.posture,
                                    donor->orders.on_meeting };
      army->progress.start = args->square;
    }
  return army->unit;
}

static void
fill_army (AcUmpire *umpire, const AcSywOrganiseArgs *args, const AcSywArmyPlan *plan, AcId unit)
{
  AcWorld *world = umpire->world;
  AcSywArmy *army = ac_syw_edit_army (world, unit);
  int square = args->square ? args->square : plan->square;

  army->guns = plan->guns;
  army->pontoons = plan->pontoons;
  army->progress.regroup_question = args->square ? AC_SYW_ANSWERED : army->progress.regroup_question;
  AC_EACH (AcId, id, plan->brigades)
    ((AcSywBrigade *) ac_world_edit (world, ac_syw_brigade (world, *id)))->army = unit;
  if (plan->chief)
    ((AcSywChief *) ac_world_edit (world, ac_syw_chief (world, args->side, false)))->army = unit;
  if (ac_has_text (plan->name))
    ac_set_text (&((AcUnit *) ac_world_edit (world, ac_unit (world, unit)))->name, plan->name);
  if (ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP)
    g_array_set_size (((AcUnit *) ac_world_edit (world, ac_unit (world, unit)))->trail, 0);
  if (army->square != square || ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP)
    ac_syw_move_army (umpire, unit, square);
}

static void
carry_out (AcUmpire *umpire, const AcSywOrganiseArgs *args)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) units = ac_array_new (sizeof (AcId), NULL);

  AC_EACH (AcSywArmyPlan, plan, args->armies)
    *(AcId *) ac_array_grow (units) = plan->brigades->len == 0 ? AC_NO_ID
                                      : plan->unit             ? plan->unit
                                                               : raise_army (world, args, plan);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, args->side))
    if (is_involved (args, ac_syw_army (world, brigade->army)))
      ((AcSywBrigade *) ac_world_edit (world, brigade))->army = AC_NO_ID;
  for (guint i = 0; i < units->len; i++)
    if (g_array_index (units, AcId, i))
      fill_army (umpire, args, &g_array_index (args->armies, AcSywArmyPlan, i), g_array_index (units, AcId, i));
  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    if (is_involved (args, army) && ac_syw_brigade_count (world, army->unit) == 0)
      ac_world_delete (world, army->unit);
  ac_syw_place_chiefs (world);
  AC_EACH (AcId, unit, units)
    if (*unit && !ac_has_text (ac_unit (world, *unit)->name))
      ac_take_text (&((AcUnit *) ac_world_edit (world, ac_unit (world, *unit)))->name,
                    ac_message_render (ac_syw_general (world, *unit).name));
}

static void
suggest_force (const AcWorld *world, void *data)
{
  AcSywOrganiseArgs *args = data;
  const AcSywPower *power = ac_syw_power (world, args->side);

  list_armies (world, args);
  if (power && !power->deployed)
    ac_syw_propose_deployment (world, args);
}

static int
count_guns (const AcSywOrganiseArgs *args)
{
  int guns = 0;

  AC_EACH (AcSywArmyPlan, plan, args->armies)
    guns += plan->guns;
  return guns;
}

/* How many batteries a force has is the umpire's to say. A player only shares them out. */
static bool
check_guns (const AcWorld *world, const AcSywOrganiseArgs *args, GError **error)
{
  ac_autoboxed AcSywOrganiseArgs *offered = ac_boxed_new (&ac_syw_organise.args);

  offered->side = args->side;
  suggest_force (world, offered);
  return count_guns (args) <= count_guns (offered)
         || ac_refuse (error, _ ("The force has %d batteries to share out, not %d."), count_guns (offered),
                       count_guns (args));
}

static bool
organise (AcUmpire *umpire, const void *data, GError **error)
{
  AcSywOrganiseArgs args = *(const AcSywOrganiseArgs *) data;
  AcWorld *world = umpire->world;
  bool deploying = ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP;

  args.square = 0;
  if (umpire->actor && !deploying)
    return ac_refuse (error, _ ("Once the war has begun, armies change only by the effort to reorganise."));
  if (!ac_syw_check_actor (umpire, args.side, error) || !check_plans (world, &args, error)
      || (umpire->actor && !check_guns (world, &args, error)))
    return false;
  carry_out (umpire, &args);
  if (!ac_syw_check_armies (world, args.side, error)
      || (deploying && !ac_syw_check_deployment (world, args.side, error)))
    return false;
  ((AcSywPower *) ac_world_edit (world, ac_syw_power (world, args.side)))->deployed = true;
  ac_log (umpire, deploying ? N_ ("%s deployed") : N_ ("The umpire rearranged the armies of %s"),
          ac_side_name (world, args.side));
  return true;
}

const AcCommand ac_syw_organise = { "syw.deploy",   N_ ("Deploy"), AC_RECORD (AcSywOrganiseArgs, organise_fields),
                                    organise,       suggest_force, .by_side = true,
                                    .by_post = true };

static void
suggest_group (const AcWorld *world, void *data)
{
  AcSywOrganiseArgs *args = data;

  AC_SYW_EACH_ARMY (army, world)
    if (!args->square && army->entity.side == args->side && army->progress.regroup_question)
      args->square = army->square;
  if (args->square)
    list_armies (world, args);
}

static bool
check_conserved (const AcWorld *world, const AcSywOrganiseArgs *args, GError **error)
{
  int armies = 0;
  int guns = 0;
  int trains = 0;

  AC_SYW_EACH_ARMY (army, world)
    {
      if (!args->square || !is_involved (args, army))
        continue;
      armies++;
      guns += army->guns;
      trains += army->pontoons;
      AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
        if (times_listed (args, brigade->entity.id) == 0)
          return ac_refuse (error, _ ("%s must be given to one of the armies."), brigade->name);
    }
  if (armies == 0)
    return ac_refuse (
        error,
        _ ("No armies can reorganise there now. Two or more must share a square, each having passed that effort."));

  int handed_out = count_guns (args);
  AC_EACH (AcSywArmyPlan, plan, args->armies)
    trains -= plan->pontoons;
  if (handed_out != guns)
    return ac_refuse (error, _ ("These armies have %d batteries to share out, not %d."), guns, handed_out);
  return trains == 0
         || ac_refuse (error, trains > 0 ? _ ("One of the armies must take the pontoon train.")
                                         : _ ("These armies have no such pontoon train to give."));
}

/* Losses may have left the commander-in-chief behind an army elsewhere. That is no fault, unless the gap is widened. */
static bool
check_chief (const AcWorld *before, const AcWorld *after, const AcSywOrganiseArgs *args, GError **error)
{
  const AcSywChief *chief = ac_syw_chief (after, args->side, false);

  AC_SYW_EACH_ARMY (army, after)
    {
      if (!chief || !chief->army || army->entity.side != args->side)
        continue;

      int old_gap = ac_syw_brigade_count (before, army->unit)
                    - ac_syw_brigade_count (before, ac_syw_chief (before, args->side, false)->army);
      int gap = ac_syw_brigade_count (after, army->unit) - ac_syw_brigade_count (after, chief->army);
      bool together = is_involved (args, army) && is_involved (args, ac_syw_army (after, chief->army));
      if ((together || gap > old_gap) && !ac_syw_check_precedence (after, chief, army, error))
        return false;
    }
  return true;
}

static bool
reorganise (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywOrganiseArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_syw_check_at_war (world, error) || !ac_syw_check_actor (umpire, args->side, error)
      || !check_conserved (world, args, error) || !check_plans (world, args, error))
    return false;

  g_autoptr (AcWorld) after = ac_world_fork (world);
  umpire->world = after;
  carry_out (umpire, args);
  umpire->world = world;
  if (!ac_syw_check_armies (after, args->side, error) || !check_chief (world, after, args, error))
    return false;
  ac_world_merge (world, after);
  ac_log (umpire, N_ ("%s reorganised in square %d"), ac_side_name (world, args->side), args->square);
  ac_tell (umpire, args->side, N_ ("The armies in square %d are reorganised"), args->square);
  return true;
}

const AcCommand ac_syw_reorganise = {
  "syw.reorganise", N_ ("Reorganise"),     AC_RECORD (AcSywOrganiseArgs, reorganise_fields),
  reorganise,       suggest_group,         .by_side = true,
  .by_post = true,  .for_any_player = true
};
