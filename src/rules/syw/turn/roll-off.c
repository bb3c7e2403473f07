/* Settling a battle by the house procedure, and editing that procedure's numbers. */
#include "rules/syw/turn/turn.h"

static const AcField roll_off_fields[] = {
  AC_REF (AcSywRollOffArgs, battle, N_ ("Battle"), "syw.battle", AC_REQUIRED, .unlisted = true), { NULL }
};

static AcSywRollOffForce
weigh (const AcSywBattle *battle, const AcSywArray *array)
{
  AcSywRollOffForce force = { array->army, array->rating, (int) array->brigades->len, array->guns,
                              .defending = battle->attacker && battle->attacker != array->entity.side };

  AC_EACH (AcSywFielded, fielded, array->brigades)
    force.penalties += fielded->casualties + fielded->tired;
  return force;
}

/* Says whether the general fell. */
static bool
take_toll (AcUmpire *umpire, const AcSywArray *array, AcSywResultArgs *result)
{
  AcSywTollFacts facts = { result->winner && result->winner != array->entity.side };
  AcSywTollResult toll;

  ac_rule (umpire, &ac_syw_toll_ruling, (AcAbout){ array->unit }, &facts, &toll);
  AC_EACH (AcSywFielded, fielded, array->brigades)
    if (fielded->brigade)
      *(AcSywLoss *) ac_records_add (&result->losses, &ac_syw_loss_record) =
          (AcSywLoss){ fielded->brigade, toll.integrity_lost };
  return toll.general_fell;
}

static bool
roll_off (AcUmpire *umpire, const void *args, GError **error)
{
  const AcWorld *world = umpire->world;
  const AcSywBattle *battle = ac_syw_battle (world, ((const AcSywRollOffArgs *) args)->battle);

  if (!ac_syw_check_unfought (world, battle->entity.id, error))
    return false;

  const AcSywArray *north = ac_syw_array (world, battle->entity.id, ac_syw_side_at (world, AC_SYW_NORTH));
  const AcSywArray *south = ac_syw_array (world, battle->entity.id, ac_syw_side_at (world, AC_SYW_SOUTH));
  AcSywRollOffFacts facts = { weigh (battle, north), weigh (battle, south) };
  AcSywContestResult contest;
  ac_rule (umpire, &ac_syw_roll_off_ruling, (AcAbout){ north->unit, south->unit, true }, &facts, &contest);

  ac_autoboxed AcSywResultArgs *result = ac_boxed_new (&ac_syw_enter_result.args);
  result->battle = battle->entity.id;
  result->winner = (AcId[]){ north->entity.side, south->entity.side, AC_NO_ID }[contest.winner];
  result->north_general_fell = take_toll (umpire, north, result);
  result->south_general_fell = take_toll (umpire, south, result);
  return ac_syw_enter_result.run (umpire, result, error);
}

const AcCommand ac_syw_roll_off = { "syw.roll-off", N_ ("Roll It Off"), AC_RECORD (AcSywRollOffArgs, roll_off_fields),
                                    roll_off };

static void
suggest_numbers (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_syw_edit_roll_off.args, args, ac_world_only (world, &ac_syw_roll_off_table));
}

static bool
edit_numbers (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_syw_edit_roll_off.args,
                  ac_world_edit (umpire->world, ac_world_only (umpire->world, &ac_syw_roll_off_table)), args);
  ac_announce (umpire, N_ ("The house rule for rolled-off battles was changed"));
  return true;
}

const AcCommand ac_syw_edit_roll_off = { "syw.roll-off-rules", N_ ("Rolled-Off Battles"),
                                         AC_RECORD (AcSywRollOffTable, ac_syw_roll_off_fields + AC_N_ENTITY_FIELDS),
                                         edit_numbers, suggest_numbers };
