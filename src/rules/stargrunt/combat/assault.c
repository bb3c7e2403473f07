/* A close assault: the charge, the defenders' nerve and last shots, and the rounds of close combat. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/movement.h"

#include <math.h>

#define LOOSE_CONTACT (2 * AC_SG_CONTACT)
#define FALL_BACK (6 * AC_SG_METRES_AN_INCH)

typedef struct
{
  AcId unit, target;
  double range;
  bool unopposed, overrule;
} Args;

static const AcField assault_fields[] = { AC_SG_UNIT_FIELD (Args),     AC_SG_TARGET_FIELD (Args),
                                          AC_SG_INCHES_FIELD (Args),   AC_SG_UNOPPOSED_FIELD (Args),
                                          AC_SG_OVERRULE_FIELD (Args), { NULL } };
static const AcField fight_fields[] = {
  AC_SG_UNIT_FIELD (Args), AC_SG_TARGET_FIELD (Args), AC_SG_OVERRULE_FIELD (Args), { NULL }
};

static void
suggest_target (const AcWorld *world, void *data)
{
  Args *args = data;

  args->target = ac_sg_likely_target (world, args->unit, args->target);
}

static void
fall_back (AcUmpire *umpire, AcId unit, AcId enemy)
{
  AcWorld *world = umpire->world;
  AcVec at = ac_vec (ac_sg_place (world, unit));
  AcVec threat = ac_vec (ac_sg_place (world, enemy));
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  AcVec away = ac_vec_between (at, threat, -FALL_BACK / fmax (ac_vec_distance (at, threat), 1));
  AcPoint to = ac_vec_round ((AcVec){ CLAMP (away.x, 0, extent.x), CLAMP (away.y, 0, extent.y) });

  ac_sg_edit_troops (world, unit)->in_position = false;
  ac_sg_end_overwatch (world, unit);
  ac_sg_retreat (umpire, unit, ac_sg_towards (ac_sg_place (world, unit), to, AC_SG_CONTACT), to);
  ac_sg_note (umpire, unit, N_ ("%s fell back"), ac_sg_name (world, unit));
}

/* The defenders leave, if any are left, and the attackers have their ground. */
static void
carry_position (AcUmpire *umpire, AcId attacker, AcId defender)
{
  const AcSgTroops *troops = ac_sg_troops (umpire->world, defender);
  AcPoint at = ac_sg_place (umpire->world, troops->figures > 0 ? defender : attacker);
  AcSgCover cover = troops->cover;
  AcSgWorks works = troops->works;

  if (troops->figures > 0)
    fall_back (umpire, defender, attacker);
  ac_sg_arrive (umpire, attacker, at, cover, works);
  ac_sg_note (umpire, attacker, N_ ("%s took the position"), ac_sg_name (umpire->world, attacker));
}

/* Each figure of the larger side fights once, while both have someone standing. The stunned get up afterwards. */
static void
trade_blows (AcUmpire *umpire, const AcId units[2], bool first_round, AcSgLosses losses[2])
{
  const AcWorld *world = umpire->world;
  const AcSgTroops *attacker = ac_sg_troops (world, units[0]);
  const AcSgTroops *defender = ac_sg_troops (world, units[1]);
  AcSgMeleeFacts facts = { attacker->quality,
                           defender->quality,
                           ac_sg_is_powered (attacker),
                           ac_sg_is_powered (defender),
                           first_round,
                           ac_sg_cover (world, defender) != AC_SG_NO_COVER,
                           ac_sg_works (world, defender) != AC_SG_NO_WORKS,
                           defender->suppression };
  int standing[] = { attacker->figures, defender->figures };

  for (int bouts = MAX (standing[0], standing[1]); bouts > 0 && standing[0] > 0 && standing[1] > 0; bouts--)
    {
      AcSgMelee melee;

      ac_rule (umpire, &ac_sg_melee_ruling, ac_sg_about (umpire, units[0]), &facts, &melee);
      if (melee.falls == AC_SG_NEITHER_FALLS)
        continue;

      int loser = melee.falls == AC_SG_DEFENDER_FALLS;
      standing[loser]--;
      ac_sg_lose_figure (umpire, units[loser], melee.fate, false, &losses[loser]);
    }
}

/* The side that lost more tests first, at its casualties, and the first to fail gives way. */
static void
fight_round (AcUmpire *umpire, AcId attacker, AcId defender, bool first_round)
{
  const AcId units[] = { attacker, defender };
  AcSgLosses losses[2] = { { 0 } };
  int fallen[2];
  int beaten = -1;

  trade_blows (umpire, units, first_round, losses);
  for (int side = 0; side < 2; side++)
    {
      fallen[side] = losses[side].dead + losses[side].wounded;
      ac_sg_report_losses (umpire, units[side], &losses[side]);
      beaten = ac_sg_troops (umpire->world, units[side])->figures == 0 ? side : beaten;
    }
  for (int turn = 0, side = fallen[1] > fallen[0]; turn < 2 && beaten < 0; turn++, side = !side)
    if (fallen[side] > 0 && !ac_sg_test_confidence (umpire, units[side], fallen[side]))
      beaten = side;

  if (beaten < 0)
    ac_detail (umpire, N_ ("Both sides hold. Fight On gives the next round"));
  else if (beaten == 1)
    carry_position (umpire, attacker, defender);
  else if (ac_sg_troops (umpire->world, attacker)->figures > 0)
    fall_back (umpire, attacker, defender);
}

static bool
will_charge (AcUmpire *umpire, const Args *args)
{
  const AcWorld *world = umpire->world;
  const AcSgTroops *troops = ac_sg_troops (world, args->unit);
  /* Only an overrule brings worse than Shaken troops this far. */
  AcSgChargeFacts facts = { troops->quality, troops->leadership, MIN (troops->confidence, AC_SG_SHAKEN),
                            ac_sg_works (world, ac_sg_troops (world, args->target)) != AC_SG_NO_WORKS };
  AcSgPassed result;

  ac_rule (umpire, &ac_sg_charge_ruling, ac_sg_about (umpire, args->unit), &facts, &result);
  return result.passed;
}

/* For the odds, a figure in power armour counts as two. */
static int
weight (const AcSgTroops *troops)
{
  return troops->figures * (ac_sg_is_powered (troops) ? 2 : 1);
}

/* One combat move. Gives what is left of the range. */
static int
roll_dash (AcUmpire *umpire, AcId unit, int range_m)
{
  const AcWorld *world = umpire->world;
  AcSgMoveFacts facts = { ac_sg_move_die (world, ac_sg_troops (world, unit)),
                          .summed = ac_sg_options (world)->summed_dice };
  AcSgMove move;

  ac_rule (umpire, &ac_sg_combat_move_ruling, ac_sg_about (umpire, unit), &facts, &move);
  return MAX (range_m - move.inches * AC_SG_METRES_AN_INCH, 0);
}

/* The counter goes the same share of the way, so that a typed range works too. */
static AcPoint
end_of_dash (const AcWorld *world, const Args *args, int range_m, int left)
{
  int apart = ac_sg_range (world, args->unit, args->target);
  int gap = MAX ((int) ((gint64) apart * left / MAX (range_m, 1)), left > 0 ? AC_SG_SHORT_OF_CONTACT : AC_SG_CONTACT);

  return ac_sg_towards (ac_sg_place (world, args->unit), ac_sg_place (world, args->target), MAX (apart - gap, 0));
}

/* A charge that waits for interrupts is rolled first, so that it is caught only where it could have got to. */
static void
roll_ahead (AcUmpire *umpire, const Args *args, int range_m, AcSgDeclared *declared)
{
  declared->first_gap_m = roll_dash (umpire, args->unit, range_m);
  if (declared->first_gap_m > 0)
    declared->second_gap_m = roll_dash (umpire, args->unit, declared->first_gap_m);
  if (declared->second_gap_m > 0)
    declared->to = end_of_dash (umpire->world, args, range_m, declared->second_gap_m);
}

/* Gives what is left. Fire may have caught the unit beyond the end of a dash that was rolled ahead. */
static int
dash (AcUmpire *umpire, const Args *args, int range_m, bool second)
{
  const AcSgDeclared *rolled = ac_sg_declared (umpire->world);
  int left = rolled ? MIN (second ? rolled->second_gap_m : rolled->first_gap_m, range_m)
                    : roll_dash (umpire, args->unit, range_m);

  ac_sg_arrive (umpire, args->unit, end_of_dash (umpire->world, args, range_m, left), AC_SG_NO_COVER, AC_SG_NO_WORKS);
  return left;
}

/* True if it stops the charge. */
static bool
final_defensive_fire (AcUmpire *umpire, const Args *args, int range_m)
{
  const AcSgOptions *options = ac_sg_options (umpire->world);
  const AcSgTroops *defender = ac_sg_troops (umpire->world, args->target);
  AcSgFinalFireFacts facts = { defender->quality, defender->leadership, defender->suppression,
                               options->book_final_fire || !options->fighting_positions };
  AcSgPassed fires;

  ac_rule (umpire, &ac_sg_final_fire_ruling, ac_sg_about (umpire, args->target), &facts, &fires);
  if (!fires.passed)
    return false;
  ac_sg_note (umpire, args->target, N_ ("%s gave final defensive fire"), ac_sg_name (umpire->world, args->target));
  ac_sg_end_overwatch (umpire->world, args->target);

  AcSgShotOutcome outcome = ac_sg_resolve_shot (
      umpire, &(AcSgShot){ args->target, args->unit, AC_SG_WHOLE_UNIT, range_m, .last_ditch = true });
  return outcome.stopped || outcome.took_cover || (outcome.suppressed && options->suppression_halts);
}

static void
press_home (AcUmpire *umpire, const Args *args, int range_m)
{
  AcWorld *world = umpire->world;
  int odds = weight (ac_sg_troops (world, args->unit)) / weight (ac_sg_troops (world, args->target));

  ac_sg_reveal (umpire, args->target);

  bool stands = ac_sg_stand_firm (umpire, args->target, AC_SG_CLOSE_ASSAULT, odds);
  int left = dash (umpire, args, range_m, false);
  bool stopped = left > 0 && stands && final_defensive_fire (umpire, args, left);
  if (left > 0 && !stopped)
    left = dash (umpire, args, left, true);

  if (left == 0 && stands)
    fight_round (umpire, args->unit, args->target, true);
  else if (left == 0)
    carry_position (umpire, args->unit, args->target);
  else
    ac_sg_note (umpire, args->unit,
                stopped ? N_ ("The fire stopped the charge of %s") : N_ ("The charge of %s fell short"),
                ac_sg_name (world, args->unit));
  if (left > 0 && !stands)
    fall_back (umpire, args->target, args->unit);
}

static bool
check_opponents (const AcWorld *world, const Args *args, GError **error)
{
  return ac_sg_need_infantry (world, args->unit, error)
         && ac_sg_check_target (world, args->unit, args->target, args->overrule, error)
         && ac_sg_need_infantry (world, args->target, error);
}

AcPoint
ac_sg_end_of_charge (const AcWorld *world, AcId unit, AcId target)
{
  return ac_sg_towards (ac_sg_place (world, target), ac_sg_place (world, unit), AC_SG_SHORT_OF_CONTACT);
}

const AcSgTroops *
ac_sg_close_opponent (const AcWorld *world, const AcSgTroops *troops)
{
  if (troops->type == AC_SG_VEHICLE || !ac_sg_is_fighting (world, troops))
    return NULL;

  const AcSgTroops *enemy = ac_sg_nearest_enemy (world, troops->entity.side, ac_sg_place (world, troops->unit));
  /* Places are whole metres, so the gap may be one more. */
  return enemy && enemy->type != AC_SG_VEHICLE && ac_sg_range (world, troops->unit, enemy->unit) <= AC_SG_CONTACT + 1
             ? enemy
             : NULL;
}

static bool
assault (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  AcWorld *world = umpire->world;

  if (!check_opponents (world, args, error))
    return false;

  const char *name = ac_sg_name (world, args->unit);
  int range_m = ac_sg_typed_range (args->range, ac_sg_range (world, args->unit, args->target));
  int reach = 2 * ac_sg_longest_move (world, ac_sg_troops (world, args->unit), AC_SG_DO_COMBAT_MOVE);
  if (range_m > reach && !args->overrule)
    return ac_refuse (error, _ ("%s can charge %d″ at the very most."), name, reach / AC_SG_METRES_AN_INCH);

  /* The test comes before the interrupts, since troops who will not charge give nothing to shoot at. */
  if (!ac_sg_is_resuming (world))
    {
      AcSgAction action = { args->unit,
                            AC_SG_DO_ASSAULT,
                            0,
                            args->overrule,
                            ac_sg_end_of_charge (world, args->unit, args->target),
                            &ac_sg_assault,
                            args,
                            args->unopposed };

      if (!ac_sg_spend_action (umpire, &action, error))
        return false;
      if (!will_charge (umpire, args))
        {
          ac_sg_edit_troops (world, args->unit)->actions = AC_SG_ACTIONS - 1;
          ac_sg_record (umpire, args->unit, N_ ("%s would not charge, and has one action left"), name);
          return true;
        }
      ac_sg_edit_troops (world, args->unit)->in_position = false;

      AcSgDeclared *declared = ac_sg_declare (umpire, &action);
      if (declared)
        {
          roll_ahead (umpire, args, range_m, declared);
          return true;
        }
    }
  ac_log (umpire, N_ ("%s charged %s"), name, ac_sg_name (world, args->target));
  ac_tell (umpire, args->unit, N_ ("%s charged"), name);
  ac_tell (umpire, args->target, N_ ("%s was charged"), ac_sg_name (world, args->target));
  press_home (umpire, args, range_m);
  return true;
}

static bool
fight_on (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  const AcWorld *world = umpire->world;

  if (!check_opponents (world, args, error) || !ac_sg_check_nothing_declared (world, error))
    return false;
  if (ac_sg_range (world, args->unit, args->target) > LOOSE_CONTACT && !args->overrule)
    return ac_refuse (error, _ ("%s and %s are not in contact."), ac_sg_name (world, args->unit),
                      ac_sg_name (world, args->target));
  ac_log (umpire, N_ ("%s and %s fought another round"), ac_sg_name (world, args->unit),
          ac_sg_name (world, args->target));
  fight_round (umpire, args->unit, args->target, false);
  return true;
}

const AcCommand ac_sg_assault = { "stargrunt.assault", N_ ("Close Assault"), AC_RECORD (Args, assault_fields), assault,
                                  suggest_target,      .deed = true };
const AcCommand ac_sg_fight_on = { "stargrunt.fight-on", N_ ("Fight On"), AC_RECORD (Args, fight_fields), fight_on,
                                   suggest_target,       .deed = true };
