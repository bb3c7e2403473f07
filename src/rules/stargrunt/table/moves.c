/* Moving: at the normal rate, on a roll, by stealth, or among dummies. */
#include "rules/core/core.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/table/play.h"

#include <math.h>

#define RELUCTANCE 2 /* The threat level of getting up, or of going forward while Shaken. */
#define SLACK_M 1    /* Places are whole metres. */

#define MOVE_FIELDS                                                                                                    \
  AC_SG_UNIT_FIELD (AcSgMoveArgs),                                                                                     \
      AC_POINT (AcSgMoveArgs, to, N_ ("Destination"), .help = N_ ("Without one, the counter stays where it is")),      \
      AC_SG_GROUND_FIELDS (AcSgMoveArgs),                                                                              \
      AC_BOOL (AcSgMoveArgs, unseen, N_ ("Out of sight"), .help = N_ ("No enemy can see any of the move")),            \
      AC_SG_UNOPPOSED_FIELD (AcSgMoveArgs), AC_SG_OVERRULE_FIELD (AcSgMoveArgs)

static const AcField move_fields[] = { MOVE_FIELDS, { NULL } };
static const AcField hidden_fields[] = {
  MOVE_FIELDS,
  AC_REF (AcSgMoveArgs, observer, N_ ("Observer"), "unit", .help = N_ ("Otherwise the enemy with the best die")),
  AC_SG_INCHES_FIELD (AcSgMoveArgs),
  { NULL },
};

int
ac_sg_typed_range (double inches, int measured)
{
  return inches > 0 ? MAX ((int) lround (inches * AC_SG_METRES_AN_INCH), 1) : measured;
}

int
ac_sg_longest_move (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  int die = ac_sg_move_die (world, troops);
  bool stealthy = deed >= AC_SG_DO_FAST_STEALTH;
  bool doubled = deed == AC_SG_DO_COMBAT_MOVE || deed == AC_SG_DO_FAST_STEALTH;

  return (stealthy ? ac_sg_shift (die, -1) : die) * (doubled ? 2 : 1) * AC_SG_METRES_AN_INCH;
}

AcPoint
ac_sg_towards (AcPoint from, AcPoint to, int metres)
{
  double whole = ac_point_distance (from, to);

  return whole <= metres ? to : ac_vec_round (ac_vec_between (ac_vec (from), ac_vec (to), metres / whole));
}

bool
ac_sg_check_on_table (const AcWorld *world, AcPoint at, GError **error)
{
  return ac_sg_is_on_table (world, at) || ac_refuse (error, _ ("That is off the edge of the table."));
}

void
ac_sg_arrive (AcUmpire *umpire, AcId unit, AcPoint at, AcSgCover cover, AcSgWorks works)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);

  ac_unit_step (umpire, unit, at, ac_campaign (umpire->world)->time);
  troops->cover = cover;
  troops->works = works;
}

static bool
is_advance (const AcWorld *world, const AcSgTroops *troops, AcPoint to)
{
  AcPoint from = ac_sg_place (world, troops->unit);
  const AcSgTroops *enemy = ac_sg_nearest_enemy (world, troops->entity.side, from);

  return enemy && ac_point_is_set (to)
         && ac_point_distance (to, ac_sg_place (world, enemy->unit))
                < ac_point_distance (from, ac_sg_place (world, enemy->unit)) - SLACK_M;
}

static bool
check_way (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed, const AcSgMoveArgs *args, GError **error)
{
  const char *name = ac_sg_name (world, args->unit);
  int longest = ac_sg_longest_move (world, troops, deed);

  if (!ac_point_is_set (args->to) || !ac_unit_is_on_map (world, ac_unit (world, args->unit)))
    return true;
  if (!ac_sg_check_on_table (world, args->to, error))
    return false;
  if (args->overrule)
    return true;
  if (deed == AC_SG_DO_MOVE && ac_point_distance (ac_sg_place (world, args->unit), args->to) > longest + SLACK_M)
    return ac_refuse (error, _ ("%s moves only %d″. A combat move may get there."), name,
                      longest / AC_SG_METRES_AN_INCH);
  if (troops->confidence == AC_SG_ROUTED && is_advance (world, troops, args->to))
    return ac_refuse (error, _ ("%s is Routed, and will only withdraw."), name);
  if (troops->confidence == AC_SG_BROKEN && !args->cover && !args->works && is_advance (world, troops, args->to))
    return ac_refuse (error, _ ("%s is Broken, and goes forward only to reach cover."), name);
  return true;
}

static bool
dares (AcUmpire *umpire, AcId unit, const char *why)
{
  ac_detail (umpire, "%s", ac_term (why));
  return ac_sg_passes_reaction (umpire, unit, RELUCTANCE);
}

static bool
sets_off (AcUmpire *umpire, const AcSgMoveArgs *args)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, args->unit);
  bool exposes = (troops->cover || troops->works) && !args->cover && !args->works;

  if (troops->in_position && !dares (umpire, args->unit, N_ ("It must test to move while in position")))
    return false;
  if (troops->confidence == AC_SG_SHAKEN && (exposes || is_advance (umpire->world, troops, args->to))
      && !dares (umpire, args->unit, N_ ("Shaken troops must test to advance or to leave cover")))
    return false;
  troops->in_position = false;
  return true;
}

static AcSgMove
roll_move (AcUmpire *umpire, AcId unit, AcSgDeed deed)
{
  const AcWorld *world = umpire->world;
  bool stealthy = deed != AC_SG_DO_COMBAT_MOVE;
  int die = ac_sg_move_die (world, ac_sg_troops (world, unit));
  /* Only an overrule lets the slowest troops creep, and they then roll the lowest die that there is. */
  AcSgMoveFacts facts = { stealthy ? MAX (die, 6) : die, deed == AC_SG_DO_FAST_STEALTH ? AC_SG_FAST : AC_SG_SLOW,
                          ac_sg_options (world)->summed_dice };
  AcSgMove move;

  ac_rule (umpire, stealthy ? &ac_sg_stealth_move_ruling : &ac_sg_combat_move_ruling, ac_sg_about (umpire, unit),
           &facts, &move);
  return move;
}

/* The enemy with the largest die against a sniper who ends a move there, or NULL if none is within five bands. */
static const AcSgTroops *
best_observer (const AcWorld *world, AcId side, AcPoint at)
{
  const AcSgTroops *best = NULL;
  int largest = 0;
  int nearest = 0;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      if (troops->entity.side == side || !ac_sg_is_fighting (world, troops))
        continue;

      int range = ac_sg_metres (at, ac_sg_place (world, troops->unit));
      int die = ac_sg_observer_die (troops->quality, range);
      if (die > largest || (die == largest && range < nearest))
        {
          best = troops;
          largest = die;
          nearest = range;
        }
    }
  return best;
}

static bool
escapes_notice (AcUmpire *umpire, const AcSgMoveArgs *args, const AcSgMoveArgs *way)
{
  const AcWorld *world = umpire->world;
  const AcSgTroops *sniper = ac_sg_troops (world, args->unit);
  const AcSgTroops *observer =
      args->observer ? ac_sg_troops (world, args->observer) : best_observer (world, sniper->entity.side, way->to);

  if (args->unseen || !observer)
    {
      ac_detail (umpire, N_ ("No enemy is placed to see him"));
      return true;
    }

  /* He is tested in the cover that he creeps through, however far he gets. */
  AcSgSniperMoveFacts facts = {
    sniper->quality, ac_sg_cover_shifts (args->cover, args->works, false), observer->quality,
    ac_sg_typed_range (args->range, ac_sg_metres (way->to, ac_sg_place (world, observer->unit)))
  };
  AcSgSniperMove result;
  ac_detail (umpire, N_ ("The observer is %s"), ac_sg_name (world, observer->unit));
  ac_rule (umpire, &ac_sg_sniper_move_ruling, ac_sg_about (umpire, args->unit), &facts, &result);
  return result.hidden;
}

static void
go (AcUmpire *umpire, AcSgDeed deed, const AcSgMoveArgs *way)
{
  AcSgAction action = { way->unit, deed, 0, way->overrule, way->to, .unopposed = way->unopposed };
  AcSgDeclared *declared = way->unseen ? NULL : ac_sg_declare (umpire, &action);
  g_autofree char *where = ac_sg_whereabouts (umpire->world, way->to);

  if (declared)
    {
      declared->cover = way->cover;
      declared->works = way->works;
      return;
    }
  ac_sg_arrive (umpire, way->unit, way->to, way->cover, way->works);
  ac_sg_record (umpire, way->unit, N_ ("%s moved to %s"), ac_sg_name (umpire->world, way->unit), where);
  if (ac_sg_troops (umpire->world, way->unit)->dummies->len > 0)
    ac_sg_scatter_dummies (umpire, way->unit);
}

/* A sniper who is seen appears at his destination, and can be fired on only there. */
static void
creep (AcUmpire *umpire, const AcSgMoveArgs *args, AcSgMoveArgs way)
{
  bool hidden = escapes_notice (umpire, args, &way);
  g_autofree char *where = ac_sg_whereabouts (umpire->world, way.to);

  way.cover = args->cover;
  ac_sg_arrive (umpire, way.unit, way.to, way.cover, way.works);
  if (hidden)
    ac_sg_scatter_dummies (umpire, way.unit);
  else
    {
      ac_sg_reveal (umpire, way.unit);
      go (umpire, AC_SG_DO_HIDDEN_MOVE, &way);
    }
  ac_sg_record (umpire, way.unit, hidden ? N_ ("%s crept unseen to %s") : N_ ("%s was seen creeping to %s"),
                ac_sg_name (umpire->world, way.unit), where);
}

static bool
check_observer (const AcWorld *world, const AcSgMoveArgs *args, GError **error)
{
  const AcSgTroops *observer = ac_sg_troops (world, args->observer);

  return !args->observer
         || (observer && ac_sg_is_fighting (world, observer)
             && observer->entity.side != ac_unit (world, args->unit)->entity.side)
         || ac_refuse (error, _ ("The observer must be an enemy unit that is on the table."));
}

static bool
move (AcUmpire *umpire, AcSgDeed deed, const AcSgMoveArgs *args, GError **error)
{
  AcWorld *world = umpire->world;
  const AcSgTroops *troops = ac_sg_need_troops (world, args->unit, error);

  if (!troops || !check_observer (world, args, error)
      || !ac_sg_spend_action (umpire, &(AcSgAction){ args->unit, deed, 0, args->overrule }, error)
      || !check_way (world, ac_sg_troops (world, args->unit), deed, args, error))
    return false;
  if (!sets_off (umpire, args))
    {
      ac_sg_record (umpire, args->unit, N_ ("%s would not move"), ac_sg_name (world, args->unit));
      return true;
    }

  AcPoint from = ac_sg_place (world, args->unit);
  AcPoint goal = ac_point_is_set (args->to) ? args->to : from;
  AcSgMove rolled = deed == AC_SG_DO_MOVE ? (AcSgMove){ 0 } : roll_move (umpire, args->unit, deed);
  AcSgMoveArgs way = *args;

  way.to = deed == AC_SG_DO_MOVE ? goal : ac_sg_towards (from, goal, rolled.inches * AC_SG_METRES_AN_INCH);
  if (!ac_point_equal (way.to, goal))
    {
      way.cover = AC_SG_NO_COVER;
      way.works = AC_SG_NO_WORKS;
      ac_detail (umpire, N_ ("The roll takes it only part of the way"));
    }
  ac_sg_edit_troops (world, args->unit)->hiding_shifts = rolled.hiding_shifts;
  if (deed < AC_SG_DO_FAST_STEALTH && !args->unseen)
    ac_sg_reveal (umpire, args->unit);
  if (deed == AC_SG_DO_HIDDEN_MOVE && ac_sg_troops (world, args->unit)->hidden)
    creep (umpire, args, way);
  else
    go (umpire, deed, &way);
  return true;
}

/* Troops who keep out of sight are taken to keep to the same sort of ground. */
static void
suggest_same_cover (const AcWorld *world, void *data)
{
  AcSgMoveArgs *args = data;
  const AcSgTroops *troops = ac_sg_troops (world, args->unit);

  args->cover = troops && troops->hidden ? troops->cover : AC_SG_NO_COVER;
}

#define MOVE(command, name, title, fields, deed)                                                                       \
  static bool run_##command (AcUmpire *umpire, const void *args, GError **error)                                       \
  {                                                                                                                    \
    return move (umpire, deed, args, error);                                                                           \
  }                                                                                                                    \
  const AcCommand command = { name, title, AC_RECORD (AcSgMoveArgs, fields), run_##command, suggest_same_cover }

MOVE (ac_sg_move, "stargrunt.move", N_ ("Move"), move_fields, AC_SG_DO_MOVE);
MOVE (ac_sg_combat_move, "stargrunt.combat-move", N_ ("Combat Move"), move_fields, AC_SG_DO_COMBAT_MOVE);
MOVE (ac_sg_fast_stealth, "stargrunt.fast-stealth", N_ ("Fast Stealth"), move_fields, AC_SG_DO_FAST_STEALTH);
MOVE (ac_sg_slow_stealth, "stargrunt.slow-stealth", N_ ("Slow Stealth"), move_fields, AC_SG_DO_SLOW_STEALTH);
MOVE (ac_sg_hidden_move, "stargrunt.hidden-move", N_ ("Hidden Move"), hidden_fields, AC_SG_DO_HIDDEN_MOVE);
