/* The staff: plain operations orders from what one side knows, and rolled-off battles for the referee. */
#include "rules/asl/aftermath/result.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/day.h"
#include "rules/asl/field/objectives.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/purchases/quartermaster.h"
#include "rules/core/outlook.h"

/* In contact ranges: how near a report must be to matter, and how far to get away from it. */
#define CONCERN 2.0

/* An element's strength, as a percentage of the enemy's, at which each thing is done. */
enum
{
  WITHDRAW_BELOW = 50,
  ATTACKER_ATTACKS_FROM = 80,
  OTHERS_ATTACK_FROM = 125,
  RUSH_FROM = 200
};

/* What the side's patrols last made of an enemy at that spot. An unknown one is taken for an equal. */
static int
believed_odds (const AcWorld *world, const AcUnit *unit, const AcReport *threat)
{
  int enemy = 0;

  AC_EACH_ENTITY (AcPart, part, world, &ac_part_kind)
    if (part->known_enemy_bpv > 0 && ac_point_equal (part->enemy_at, threat->at))
      enemy = part->known_enemy_bpv;
  return enemy > 0 ? (int) ((gint64) unit->strength * 100 / enemy) : 100;
}

static void
hold (const AcWorld *world, AcOrderArgs *order)
{
  bool settled = ac_element_days_in_position (world, ac_element (world, order->unit)) > 0;

  order->posture = settled ? AC_PREPARED_DEFENCE : AC_HASTY_DEFENCE;
}

/* With nowhere to go, the order stays as it was. */
static void
march (AcOrderArgs *order, AcPosture posture, AcPoint objective)
{
  if (!ac_point_is_set (objective))
    return;
  order->posture = posture;
  order->objective = objective;
  order->on_arrival = AC_HASTY_DEFENCE;
}

static bool
is_fit_to_advance (const AcUnit *unit)
{
  return unit->strength > 0 && !ac_outlook_is_spent (unit) && !ac_outlook_is_support (unit);
}

static int
bound_for (const GArray *taken, const AcObjective *goal)
{
  int count = 0;

  AC_EACH (AcPoint, point, taken)
    count += ac_point_distance (*point, goal->at) <= goal->metres;
  return count;
}

static bool
is_manned (const AcWorld *world, const AcObjective *goal)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit) && ac_point_distance (unit->at, goal->at) <= goal->metres)
      return true;
  return false;
}

/* The objective that the element stands on; or else the nearest that is still to be taken, or that nobody is holding.
 * Each element already bound for one makes it seem a contact range further off. */
static const AcObjective *
choose_goal (const AcWorld *world, const AcUnit *unit, const GArray *taken)
{
  const AcObjective *best = NULL;
  double least = G_MAXDOUBLE;

  AC_EACH_ENTITY (AcObjective, goal, world, &ac_objective_kind)
    {
      double distance = ac_point_distance (unit->at, goal->at);
      int bound = bound_for (taken, goal);
      double cost = distance + (double) bound * ac_operation (world)->contact_metres;

      if (!ac_objective_is_current (world, goal) || goal->ruling != AC_OBJECTIVE_BY_THE_MAP)
        continue;
      if (distance <= goal->metres)
        return goal;
      if (cost < least && !ac_objective_is_achieved (world, goal)
          && (goal->aim == AC_AIM_TAKE || (bound == 0 && !is_manned (world, goal))))
        {
          best = goal;
          least = cost;
        }
    }
  return best;
}

/* An element that is there stays there; one that is attacking makes for the objective and not for the enemy. */
static void
make_for_goal (const AcWorld *world, const AcUnit *unit, const AcObjective *goal, bool threatened, AcOrderArgs *order)
{
  bool attacking = ac_posture (world, order->posture)->attacks;

  if (ac_point_distance (unit->at, goal->at) <= goal->metres)
    {
      hold (world, order);
      order->objective = AC_NOWHERE;
      order->on_arrival = AC_NO_POSTURE;
    }
  else if (goal->aim == AC_AIM_HOLD)
    march (order, attacking ? order->posture : AC_HASTY_DEFENCE, goal->at);
  else if (attacking || !threatened)
    march (order, attacking ? order->posture : AC_RECON_IN_FORCE, goal->at);
}

static void
face_threat (const AcView *view, const AcUnit *unit, const AcReport *threat, AcOrderArgs *order)
{
  const AcWorld *world = view->world;
  bool on_offensive = ac_army (world, view->audience)->role == AC_OPERATIONAL_ATTACKER;
  int odds = believed_odds (world, unit, threat);

  if (ac_outlook_is_spent (unit) || odds < WITHDRAW_BELOW)
    march (order, AC_CAUTIOUS_RETREAT,
           ac_outlook_refuge (world, unit->at, threat->at, CONCERN * ac_operation (world)->contact_metres));
  else if (is_fit_to_advance (unit) && odds >= (on_offensive ? ATTACKER_ATTACKS_FROM : OTHERS_ATTACK_FROM))
    march (order, odds >= RUSH_FROM ? AC_HASTY_ATTACK : AC_PREPARED_ATTACK, threat->at);
}

static void
write_order (const AcView *view, const AcUnit *unit, GArray *taken, AcOrderArgs *order)
{
  const AcWorld *world = view->world;
  const AcOrder *standing = ac_order (world, unit->entity.id);
  const AcReport *threat = ac_outlook_threat (view, unit->at, CONCERN * ac_operation (world)->contact_metres);

  /* A draft is the player's own plan, and a march goes on until the enemy is near. */
  order->unit = unit->entity.id;
  if (standing && (standing->turn == 0 || (standing->route->len > 0 && !threat)))
    {
      ac_asl_order.suggest (world, order);
      g_array_append_val (taken, order->objective);
      return;
    }

  hold (world, order);
  if (threat)
    face_threat (view, unit, threat, order);
  if (!is_fit_to_advance (unit) || ac_posture (world, order->posture)->withdraws)
    return;

  const AcObjective *goal = choose_goal (world, unit, taken);
  if (goal)
    {
      make_for_goal (world, unit, goal, threat != NULL, order);
      g_array_append_val (taken, order->objective);
    }
  else if (!threat && ac_army (world, view->audience)->role != AC_OPERATIONAL_DEFENDER)
    march (order, AC_RECON_IN_FORCE, ac_outlook_unexplored (view, unit->at, taken));
}

void
ac_asl_staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;

  if (view->audience == AC_REFEREE)
    {
      if (ac_battle_to_settle (world, NULL, NULL))
        ac_drafts_add (drafts, &ac_asl_roll_off);
      return;
    }
  ac_quartermaster_draft (view, drafts);
  if (!ac_weather_is_known (world) || ac_army_awaiting_intelligence (world))
    return;

  g_autoptr (GArray) units = ac_units_awaiting_orders (world);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (AcPoint));
  AC_EACH (AcId, unit, units)
    write_order (view, ac_unit (world, *unit), taken, ac_drafts_add (drafts, &ac_asl_order));
}
