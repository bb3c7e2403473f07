#include "rules/piquet/battle/result.h"

static void
drop_battle (AcUmpire *umpire, const AcPqBattle *battle)
{
  AC_PQ_EACH_PART (part, umpire->world, &battle->billing)
    ac_tell (umpire, part->unit ? part->unit : part->entity.side, N_ ("%s is called off"), battle->billing.title);
  ac_pq_battle_advance (umpire->world, battle->entity.id, AC_PQ_BATTLE_CALLED_OFF, AC_NO_ID);
}

static bool
has_both_sides (const AcWorld *world, const AcPqBilling *billing)
{
  bool present[2] = { false, false };

  AC_PQ_EACH_PART (part, world, billing)
    if (part->unit && ac_unit_is_on_map (world, ac_unit (world, part->unit)))
      present[part->entity.side == billing->attacker] = true;
  return present[0] && present[1];
}

bool
ac_pq_settle_battles (AcUmpire *umpire, GError **error)
{
  AC_EACH_ENTITY (AcPqBattle, battle, umpire->world, &ac_pq_battle_kind)
    if (ac_pq_billing_is_open (&battle->billing) && !has_both_sides (umpire->world, &battle->billing))
      {
        ac_detail (umpire, N_ ("%s is called off, since one side has left the map"), battle->billing.title);
        drop_battle (umpire, battle);
      }
  return true;
}

typedef enum
{
  ATTACKER_WITHDRAWS,
  DEFENDER_WITHDRAWS,
  NOBODY_WITHDRAWS
} Withdrawal;

typedef struct
{
  AcId battle;
  Withdrawal withdraws;
} CallOffArgs;

static const AcChoice withdrawal_choices[] = {
  { "attacker", N_ ("The attacker") }, { "defender", N_ ("The defender") }, { "neither", N_ ("Neither") }, { NULL }
};

static const AcField call_off_fields[] = {
  AC_PQ_BATTLE_FIELD,
  AC_CHOICE (CallOffArgs, withdraws, N_ ("Who draws off"), withdrawal_choices),
  { NULL },
};

static bool
call_off (AcUmpire *umpire, const void *data, GError **error)
{
  const CallOffArgs *args = data;
  const AcPqBattle *battle = ac_pq_battle_to_settle (umpire->world, args->battle, error);

  if (!battle)
    return false;
  ac_log (umpire, N_ ("%s is called off"), battle->billing.title);
  drop_battle (umpire, battle);
  if (args->withdraws != NOBODY_WITHDRAWS)
    ac_pq_retreat (umpire, &battle->billing,
                   args->withdraws == ATTACKER_WITHDRAWS ? battle->billing.attacker : battle->billing.defender, false);
  return true;
}

const AcCommand ac_pq_call_off = { "piquet.call-off", N_ ("Call the Battle Off"),
                                   AC_RECORD (CallOffArgs, call_off_fields), call_off, .deed = true };
