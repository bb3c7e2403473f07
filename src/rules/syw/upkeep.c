#include "rules/syw/upkeep.h"

#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

void
ac_syw_adopt (AcUmpire *umpire, const AcEntity *created)
{
  AcWorld *world = umpire->world;

  if (created->kind == &ac_campaign_kind)
    {
      ac_world_create (world, &ac_syw_war_kind, AC_NO_ID);
      ac_syw_fit_map (world);
    }
  else if (created->kind == &ac_side_kind)
    ac_syw_adopt_side (world, created->id);
  else if (created->kind == &ac_unit_kind && !((const AcUnit *) created)->formation
           && !ac_syw_army (world, created->id))
    ((AcSywArmy *) ac_world_create (world, &ac_syw_army_kind, created->side))->unit = created->id;
}

static bool
is_relaid (const AcWorld *fork)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  AC_EACH (AcChange, change, changes)
    if (change->kind == &ac_map_kind)
      return true;
  return false;
}

/* A counter that is dragged takes its army to the square under it. On a new picture it is the other way about. */
static void
settle_army (AcUmpire *umpire, const AcSywArmy *army, bool relaid)
{
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, army->unit);
  int square = ac_point_is_set (unit->at) ? ac_syw_square_at (world, ac_vec (unit->at)) : 0;
  int brigades = ac_syw_brigade_count (world, army->unit);

  if (unit->strength != brigades || unit->full_strength != brigades)
    {
      AcUnit *counted = ac_world_edit (world, unit);
      counted->strength = counted->full_strength = brigades;
    }
  if (square == army->square)
    return;
  if (relaid && army->square)
    {
      g_array_set_size (((AcUnit *) ac_world_edit (world, unit))->trail, 0);
      ac_syw_move_army (umpire, army->unit, army->square);
    }
  else
    ac_syw_edit_army (world, army->unit)->square = square;
}

static void
settle_power (AcWorld *fork, const AcSywPower *power)
{
  const AcSywWar *war = ac_syw_war (fork);
  g_autoptr (GArray) shown = ac_syw_will_curve (&(AcView){ AC_REFEREE, fork }, power->entity.side);

  if (!war->options.open_will && !ac_campaign (fork)->finished)
    g_array_set_size (shown, 0);
  if (shown->len != power->shown_will->len
      || (shown->len && memcmp (shown->data, power->shown_will->data, shown->len * sizeof (int)) != 0))
    ac_value_copy (ac_record_field (&ac_syw_power_kind.record, "shown_will"),
                   &((AcSywPower *) ac_world_edit (fork, power))->shown_will, &shown);
  if (war->phase == AC_SYW_PHASE_SETUP && power->deployed && !ac_syw_check_deployment (fork, power->entity.side, NULL))
    ((AcSywPower *) ac_world_edit (fork, power))->deployed = false;
}

bool
ac_syw_settle (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  bool relaid = is_relaid (world);

  if (ac_current_map (world)->ground.rotation != 0)
    return ac_refuse (error, _ ("The grid cannot be turned."));
  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    settle_army (umpire, army, relaid);
  AC_EACH_ENTITY (AcSywSighting, sighting, world, &ac_syw_sighting_kind)
    if (relaid)
      ((AcReport *) ac_world_edit (world, ac_world_get (world, NULL, sighting->report)))->at =
          ac_syw_square_centre (world, sighting->square);
  ac_syw_place_chiefs (world);
  if (!ac_syw_check (world, error))
    return false;
  AC_EACH_ENTITY (AcSywPower, power, world, &ac_syw_power_kind)
    settle_power (world, power);
  if (ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS)
    ac_syw_review_contacts (umpire);
  ac_syw_review_reserves (world);
  return true;
}

static bool
check_powers (const AcWorld *world, GError **error)
{
  const AcSywWar *war = ac_syw_war (world);
  int powers = 0;

  AC_EACH_ENTITY (AcSywPower, power, world, &ac_syw_power_kind)
    {
      powers++;
      if (ac_syw_power_at (world, power->end) != power || ac_syw_power (world, power->entity.side) != power)
        return ac_refuse (error, _ ("Each end of the map must have a side of its own."));
      if (!ac_syw_check_armies (world, power->entity.side, error))
        return false;
    }
  if (!ac_desk (world) && (war->phase == AC_SYW_PHASE_SETUP) != (war->step == AC_SYW_STEP_SETUP))
    return ac_refuse (error, _ ("The war’s phase and step disagree."));
  return powers == 2 || war->phase == AC_SYW_PHASE_SETUP
         || ac_refuse (error, _ ("A war needs both of its sides. To finish it, use End the War."));
}

static bool
check_battles (const AcWorld *world, GError **error)
{
  AC_EACH_ENTITY (AcSywBattle, battle, world, &ac_syw_battle_kind)
    for (AcSywLand end = AC_SYW_NORTH; !battle->fought && end <= AC_SYW_SOUTH; end++)
      if (!ac_syw_array (world, battle->entity.id, ac_syw_side_at (world, end)))
        return ac_refuse (error, _ ("A battle lacks one of its sides."));
  return true;
}

bool
ac_syw_check (const AcWorld *world, GError **error)
{
  const AcSywGrid *grid = ac_syw_grid (world);

  if (!ac_syw_war (world))
    return ac_fail_file (error, _ ("It has no record of the war."));
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (!unit->formation && !ac_syw_army (world, unit->entity.id))
      return ac_refuse (error, _ ("%s is not an army."), unit->name);
  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    if (army->square && !ac_syw_check_square (grid, army->square, error))
      return false;
  AC_EACH_ENTITY (AcSywBrigade, brigade, world, &ac_syw_brigade_kind)
    if (!ac_syw_check_power (world, brigade->entity.side, error))
      return false;
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_objective_kind)
    if (!ac_syw_check_square (grid, objective->square, error))
      return false;
  return check_powers (world, error) && (ac_desk (world) || check_battles (world, error));
}
