/* Several elements that fight one scenario as a combined force. */
#include "rules/asl/field/going.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/purchases/steps.h"

typedef struct
{
  AcId unit;
} JoinArgs;

static const AcField join_fields[] = { AC_REF (JoinArgs, unit, N_ ("Element"), "unit", AC_REQUIRED), { NULL } };

/* The part on one side of a battle, or on the other; NULL if the side has none. */
static const AcPart *
part_for (const AcWorld *world, const AcBattle *battle, AcId side, bool own)
{
  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);

  if (attacker->entity.side != side && defender->entity.side != side)
    return NULL;
  return (attacker->entity.side == side) == own ? attacker : defender;
}

static bool
is_unopened (const AcBattle *battle)
{
  return battle->stage <= AC_BATTLE_PATROLS;
}

static bool
has_met (const AcWorld *world, AcId unit, const AcPart *enemy)
{
  AC_EACH (AcContingent, contingent, enemy->contingents)
    {
      const AcBattle *contact = ac_battle_between (world, unit, contingent->unit, ac_campaign (world)->turn);

      if (contact && is_unopened (contact))
        return true;
    }
  return false;
}

static bool
may_join (const AcWorld *world, const AcBattle *battle, const AcUnit *unit, GError **error)
{
  AcId id = unit->entity.id;
  const AcPart *own = part_for (world, battle, unit->entity.side, true);
  int range = ac_operation (world)->contact_metres;

  if (!ac_element_needed (world, id, error))
    return false;
  if (!own)
    return ac_refuse (error, _ ("The side of %s has no part in this contact."), unit->name);
  if (ac_part_contingent (own, id))
    return ac_refuse (error, _ ("%s is in this battle already."), unit->name);
  if (!ac_unit_is_on_map (world, unit))
    return ac_refuse (error, _ ("%s is not on the map."), unit->name);
  if (ac_unit_is_engaged (world, id))
    return ac_refuse (error, _ ("%s is in a battle that has no result yet."), unit->name);
  if (ac_point_distance (unit->at, own->at) <= range
      || has_met (world, id, part_for (world, battle, unit->entity.side, false)))
    return true;

  g_autofree char *distance = ac_distance_text (range);
  return ac_refuse (error, _ ("%s is more than %s from %s, and has not met the same enemy."), unit->name, distance,
                    own->name);
}

/* Contacts whose two forces are both in the battle are settled by it. */
static void
fold_in_contacts (AcUmpire *umpire, const AcBattle *battle)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcBattle, other, world, &ac_battle_kind)
    {
      const AcPart *first = ac_part (world, other->attacker);
      const AcPart *second = ac_part (world, other->defender);

      if (other->entity.id == battle->entity.id || !is_unopened (other)
          || !ac_battle_part_of (world, battle, first->unit) || !ac_battle_part_of (world, battle, second->unit))
        continue;
      ac_aside (umpire, N_ ("The contact of %s and %s is part of it"), first->name, second->name);
      ac_world_delete (world, other->entity.id);
    }
}

static bool
join (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, ((const JoinArgs *) args)->unit);
  const AcBattle *battle = ac_open_battle (world);

  if (!battle || !is_unopened (battle))
    return ac_refuse (error, _ ("Elements join a battle at its contact, before the patrols go out."));
  if (!may_join (world, battle, unit, error))
    return false;

  AcPart *part = ac_world_edit (world, part_for (world, battle, unit->entity.side, true));
  const AcOrder *order = ac_order (world, unit->entity.id);

  ((AcContingent *) ac_records_add (&part->contingents, &ac_contingent_record))->unit = unit->entity.id;
  ac_part_muster (world, part);
  if (order)
    ((AcOrder *) ac_world_edit (world, order))->halted = true;
  ac_going_set_right (umpire, unit->entity.id);
  fold_in_contacts (umpire, battle);
  ac_tell (umpire, unit->entity.id, N_ ("%s halts, to fight as one force with %s"), unit->name, part->name);
  ac_log (umpire, N_ ("%s joins %s"), unit->name, part->name);
  return true;
}

const AcCommand ac_asl_join = { "asl.join", N_ ("Join the Battle"), AC_RECORD (JoinArgs, join_fields), join };

void
ac_join_plan (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda)
{
  if (!is_unopened (battle))
    return;
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (!unit->formation && may_join (world, battle, unit, NULL))
      {
        const char *leading = part_for (world, battle, unit->entity.side, true)->name;
        AcDecision *decision = ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_join,
                                              _ ("Or let %s fight as one force with %s."), unit->name, leading);

        decision->label = g_strdup_printf (_ ("%s Joins %s"), unit->name, leading);
        ac_json_set_id (decision->args, "unit", unit->entity.id);
      }
}
