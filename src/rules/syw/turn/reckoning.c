/* The end of a turn: who holds what, what that does to National Will, and whether the war goes on. */
#include "rules/syw/turn/turn.h"

void
ac_syw_change_will (AcWorld *fork, AcId side, int change)
{
  AcSywPower *power = ac_world_edit (fork, ac_syw_power (fork, side));

  power->will = CLAMP (power->will + change, -AC_SYW_MAX_WILL, AC_SYW_MAX_WILL);
}

void
ac_syw_end_war (AcUmpire *umpire, AcId winner)
{
  AcWorld *world = umpire->world;

  ac_syw_edit_war (world)->winner = winner;
  ((AcCampaign *) ac_world_edit (world, ac_campaign (world)))->finished = true;
  if (winner)
    ac_announce (umpire, N_ ("%s sues for peace. %s has won the war"),
                 ac_side_name (world, ac_syw_enemy (world, winner)), ac_side_name (world, winner));
  else
    ac_announce (umpire, N_ ("Peace is made, and neither side has won"));
}

bool
ac_syw_sue_for_peace (AcUmpire *umpire)
{
  const AcSywPower *north = ac_syw_power_at (umpire->world, AC_SYW_NORTH);
  const AcSywPower *south = ac_syw_power_at (umpire->world, AC_SYW_SOUTH);

  if (north->will > 0 && south->will > 0)
    return false;
  ac_syw_end_war (umpire, north->will > 0 ? north->entity.side : south->will > 0 ? south->entity.side : AC_NO_ID);
  return true;
}

/* The side that has a square to itself, or AC_NO_ID. */
static AcId
sole_presence (const AcWorld *world, const GPtrArray *armies, int square, bool in_passing)
{
  AcId found = AC_NO_ID;

  for (guint i = 0; i < armies->len; i++)
    {
      const AcSywArmy *army = armies->pdata[i];

      if (in_passing ? !ac_syw_squares_hold (army->progress.path, square) : army->square != square)
        continue;
      if (found && found != army->entity.side)
        return AC_NO_ID;
      found = army->entity.side;
    }
  if (found || in_passing || !ac_syw_war (world)->options.capture_in_passing)
    return found;
  return sole_presence (world, armies, square, true);
}

static void
reveal_objectives (AcUmpire *umpire, int square)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcSywObjective, secret, world, &ac_syw_secret_objective_kind)
    {
      if (secret->square != square)
        continue;

      AcSywObjective *known = ac_world_create (world, &ac_syw_objective_kind, AC_NO_ID);
      *known = (AcSywObjective){ known->entity, square, secret->value, secret->placed_by };
      ac_syw_proclaim (umpire, N_ ("Square %d was a secret objective of %s, worth %d"), square,
                       ac_side_name (world, secret->placed_by), secret->value);
      ac_world_delete (world, secret->entity.id);
    }
}

static void
change_hands (AcUmpire *umpire, int square, AcId taker)
{
  AcWorld *world = umpire->world;
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywLand land = ac_syw_square (grid, square)->land;
  AcId owner = ac_syw_side_at (world, land);
  g_autofree char *where = ac_syw_square_message (grid, square);
  AcSywWorthFacts facts = { square, taker == owner,
                            ac_syw_war (world)->options.double_baselines && ac_syw_depth (grid, land, square) == 0 };
  AcSywWorthResult worth;

  ac_syw_squares_set (ac_syw_edit_war (world)->occupied, square, !facts.retaken);
  ac_syw_proclaim (umpire, facts.retaken ? N_ ("%s retakes %s") : N_ ("%s occupies %s"), ac_side_name (world, taker),
                   where);
  if (!facts.retaken)
    reveal_objectives (umpire, square);
  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_objective_kind)
    facts.objectives += objective->square == square ? objective->value : 0;
  ac_rule (umpire, &ac_syw_worth_ruling, (AcAbout){ owner, square }, &facts, &worth);
  ac_syw_change_will (world, owner, facts.retaken ? worth.will : -worth.will);
  ac_syw_report (umpire, owner, facts.retaken ? N_ ("%s regains %d National Will") : N_ ("%s loses %d National Will"),
                 ac_side_name (world, owner), worth.will);
}

/* The border itself is never lost, but an objective there has a holder. */
static void
take_border_objectives (AcUmpire *umpire, int square, AcId taker)
{
  AcWorld *world = umpire->world;
  AcId enemy = ac_syw_enemy (world, taker);

  AC_EACH_ENTITY (AcSywObjective, objective, world, &ac_syw_objective_kind)
    {
      if (objective->square != square || objective->holder == taker)
        continue;
      ac_syw_proclaim (
          umpire,
          objective->holder
              ? N_ ("%s takes the objective in square %d and regains its %d National Will, which %s now loses")
              : N_ ("%s takes the objective in square %d, worth %d National Will, which %s loses"),
          ac_side_name (world, taker), square, objective->value, ac_side_name (world, enemy));
      ac_syw_change_will (world, taker, objective->holder ? objective->value : 0);
      ac_syw_change_will (world, enemy, -objective->value);
      ((AcSywObjective *) ac_world_edit (world, objective))->holder = taker;
    }
}

static void
settle_control (AcUmpire *umpire)
{
  const AcSywGrid *grid = ac_syw_grid (umpire->world);
  g_autoptr (GPtrArray) armies = ac_syw_field_armies (umpire->world);

  AC_SYW_EACH_SQUARE (square, grid)
    {
      AcId taker = sole_presence (umpire->world, armies, square, false);

      if (taker && ac_syw_square (grid, square)->land == AC_SYW_BORDER)
        take_border_objectives (umpire, square, taker);
      else if (taker && taker != ac_syw_holder (umpire->world, square))
        change_hands (umpire, square, taker);
    }
}

static void
tire_the_unsupplied (AcWorld *fork)
{
  AC_EACH_ENTITY (AcSywBrigade, brigade, fork, &ac_syw_brigade_kind)
    if (brigade->tired > 0 && brigade->tired < AC_SYW_MAX_TIRED && brigade->tired_since < ac_campaign (fork)->turn)
      ((AcSywBrigade *) ac_world_edit (fork, brigade))->tired++;
}

/* Or its standing orders would send an army that fell back straight at the same enemy. */
static void
abandon_march_if_driven_back (AcSywArmy *army)
{
  const GArray *path = army->progress.path;
  AcSywPlan last = ac_syw_plan_of (army->last_orders.efforts);
  AcSywPlan rest = { 0 };

  if (army->square == (path->len ? g_array_index (path, int, path->len - 1) : army->progress.start))
    return;
  for (int i = 0; i < last.count; i++)
    if (last.efforts[i].kind != AC_SYW_MARCH)
      rest.efforts[rest.count++] = last.efforts[i];
  ac_syw_plan_write (&rest, &army->last_orders.efforts);
}

void
ac_syw_open_turn (AcWorld *fork)
{
  AcSywWar *war = ac_syw_edit_war (fork);

  war->phase = AC_SYW_PHASE_ORDERS;
  war->step = AC_SYW_STEP_EFFORTS;
  war->pulse = 0;
  AC_EACH_ENTITY (AcSywArmy, old, fork, &ac_syw_army_kind)
    {
      AcSywArmy *army = ac_world_edit (fork, old);

      if (army->orders.given)
        ac_record_copy (&ac_syw_orders_record, &army->last_orders, &army->orders);
      abandon_march_if_driven_back (army);
      ac_record_reset (&ac_syw_orders_record, &army->orders);
      ac_record_reset (&ac_syw_progress_record, &army->progress);
    }
  AC_EACH_ENTITY (AcEntity, foe, fork, &ac_syw_foe_kind)
    ac_world_delete (fork, foe->id);
  AC_EACH_ENTITY (AcSywPower, old, fork, &ac_syw_power_kind)
    {
      AcSywPower *power = ac_world_edit (fork, old);

      g_array_append_val (power->past_will, power->will);
      g_array_set_size (power->patrols, 0);
    }
}

static bool
end_turn (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;

  if (!ac_syw_check_step (world, AC_SYW_STEP_RECKONING, error))
    return false;
  if (ac_syw_open_battle (world))
    return ac_refuse (error, _ ("A battle is waiting. Enter its result, or roll it off."));
  ac_log (umpire, N_ ("Turn %d ended"), ac_campaign (world)->turn);
  settle_control (umpire);
  ac_syw_look_around (umpire);
  if (ac_syw_sue_for_peace (umpire))
    return true;
  if (ac_syw_war (world)->options.tire_each_turn)
    tire_the_unsupplied (world);

  int turn = ++((AcCampaign *) ac_world_edit (world, ac_campaign (world)))->turn;
  ac_syw_forget_old_sightings (world);
  ac_syw_open_turn (world);
  AC_EACH_ENTITY (AcSywPower, power, world, &ac_syw_power_kind)
    ac_tell (umpire, power->entity.side, N_ ("Turn %d begins, with National Will at %d"), turn, power->will);
  return true;
}

const AcCommand ac_syw_end_turn = { "syw.end-turn", N_ ("End the Turn"), AC_SYW_NO_ARGS, end_turn };
