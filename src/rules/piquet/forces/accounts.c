#include "rules/piquet/forces/accounts.h"

#include "model/player.h"

#define MOST (G_MAXINT / 8)

static const AcField ledger_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcPqLedger, raised, N_ ("Raised"), 0, MOST),
  AC_INT (AcPqLedger, killed, N_ ("Killed"), 0, MOST),
  AC_INT (AcPqLedger, strayed, N_ ("Lost to attrition"), 0, MOST),
  AC_INT (AcPqLedger, struck_off, N_ ("Struck off"), 0, MOST),
  { NULL },
};

static const AcField pool_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcPqPool, infantry, N_ ("Infantry"), 0, MOST, AC_OWNER),
  AC_INT (AcPqPool, cavalry, N_ ("Cavalry"), 0, MOST, AC_OWNER),
  AC_INT (AcPqPool, artillery, N_ ("Artillery"), 0, MOST, AC_OWNER),
  AC_INT (AcPqPool, deploys_until, N_ ("May regroup until turn"), -1, MOST, .initial = -1, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_ledger_kind = { "piquet.ledger", AC_SEEN_BY_REFEREE, AC_RECORD (AcPqLedger, ledger_fields) };
const AcKind ac_pq_pool_kind = { "piquet.pool", AC_SEEN_BY_OWNER, AC_RECORD (AcPqPool, pool_fields) };

bool
ac_pq_is_truth (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_ledger_kind) != NULL;
}

const AcPqLedger *
ac_pq_ledger (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_ledger_kind, offsetof (AcEntity, side), side);
}

const AcPqPool *
ac_pq_pool (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_pool_kind, offsetof (AcEntity, side), side);
}

int
ac_pq_pooled (const AcWorld *world, AcId side, AcPqArm arm)
{
  const AcPqPool *pool = ac_pq_pool (world, side);

  return pool ? (int[]){ pool->infantry, pool->cavalry, pool->artillery }[arm] : 0;
}

char *
ac_pq_arm_stands_message (AcPqArm arm, int stands)
{
  static const char *const forms[][2] = {
    { AC_PLURAL ("%d infantry stand", "%d infantry stands") },
    { AC_PLURAL ("%d cavalry stand", "%d cavalry stands") },
    { AC_PLURAL ("%d artillery stand", "%d artillery stands") },
  };

  return ac_message_count (forms[arm][0], forms[arm][1], stands);
}

char *
ac_pq_pool_message (const AcWorld *world, AcId side)
{
  char *list = NULL;

  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS; arm++)
    if (ac_pq_pooled (world, side, arm) > 0)
      {
        g_autofree char *count = ac_pq_arm_stands_message (arm, ac_pq_pooled (world, side, arm));

        ac_pq_list_add (&list, count);
      }
  return list;
}

AcId
ac_pq_main_body (const AcWorld *world, AcId side)
{
  const AcUnit *strongest = NULL;

  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    if (group->entity.side == side && ac_unit_is_on_map (world, group)
        && group->strength > (strongest ? strongest->strength : 0))
      strongest = group;
  return strongest ? strongest->entity.id : AC_NO_ID;
}

void
ac_pq_change_pool (AcWorld *fork, AcId side, AcPqArm arm, int change)
{
  AcPqPool *pool = ac_world_edit (fork, ac_pq_pool (fork, side));
  int *counts[] = { &pool->infantry, &pool->cavalry, &pool->artillery };

  *counts[arm] += change;
}

void
ac_pq_post (AcWorld *fork, AcId side, AcPqLedger entry)
{
  if (!ac_pq_ledger (fork, side))
    return;

  AcPqLedger *ledger = ac_world_edit (fork, ac_pq_ledger (fork, side));
  ledger->raised += entry.raised;
  ledger->killed += entry.killed;
  ledger->strayed += entry.strayed;
  ledger->struck_off += entry.struck_off;
}

AcPqHeadcount
ac_pq_headcount (const AcWorld *world, AcId side)
{
  AcPqHeadcount count = { 0 };

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side)
      {
        count.present += regiment->stands;
        count.wounded += (int) ac_length (regiment->wounded);
        count.prisoners += regiment->prisoners;
      }
  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS; arm++)
    count.pooled += ac_pq_pooled (world, side, arm);
  return count;
}

static int
missing_stands (const AcWorld *world, const AcPqLedger *ledger)
{
  AcPqHeadcount count = ac_pq_headcount (world, ledger->entity.side);

  return ledger->raised - ledger->killed - ledger->strayed - ledger->struck_off - count.present - count.wounded
         - count.prisoners - count.pooled;
}

static bool
check_ledgers (const AcWorld *world, GError **error)
{
  AC_EACH_ENTITY (AcPqLedger, ledger, world, &ac_pq_ledger_kind)
    if (missing_stands (world, ledger) != 0)
      return ac_refuse (error, _ ("The stands of %s do not add up: its ledger is out by %d."),
                        ac_side_name (world, ledger->entity.side), missing_stands (world, ledger));
  return true;
}

static bool
check_strength (const AcWorld *world, const AcUnit *group, GError **error)
{
  int stands = ac_pq_muster (world, group->entity.id).stands;

  return group->formation || group->strength == stands
         || ac_refuse (error,
                       _ ("The strength of %s is the stands of its units, which come to %d. Change those instead."),
                       group->name, stands);
}

bool
ac_pq_settle_accounts (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) changes = ac_world_changes (world);
  g_autoptr (GArray) removed_from = g_array_new (FALSE, FALSE, sizeof (AcId));
  bool touched = false;

  AC_EACH (AcChange, change, changes)
    {
      if (change->kind == &ac_unit_kind && change->after
          && !check_strength (world, (const AcUnit *) change->after, error))
        return false;
      if (change->kind == &ac_pq_regiment_kind && !change->after)
        g_array_append_val (removed_from, change->before->side);
      touched |= change->kind == &ac_pq_regiment_kind || change->kind == &ac_pq_pool_kind
                 || change->kind == &ac_pq_ledger_kind;
    }

  /* Regiments go with a group that the referee removes, and their stands with them. */
  AC_EACH (AcId, side, removed_from)
    if (ac_pq_ledger (world, *side))
      ac_pq_post (world, *side, (AcPqLedger){ .struck_off = missing_stands (world, ac_pq_ledger (world, *side)) });
  return !touched || check_ledgers (world, error);
}

static bool
check_books (const AcWorld *world, GError **error)
{
  const AcDesk *desk = ac_desk (world);

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (!desk && (!ac_pq_ledger (world, side->entity.id) || !ac_pq_pool (world, side->entity.id)))
      return ac_refuse (error, _ ("%s has no accounts of its stands."), side->name);
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    {
      const AcUnit *group = ac_unit (world, regiment->group);

      if (!group || group->formation || group->entity.side != regiment->entity.side
          || !ac_pq_pool (world, regiment->entity.side))
        return ac_refuse (error, _ ("%s is not in a command group of its side."), regiment->name);
    }
  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    if (!check_strength (world, group, error))
      return false;
  return check_ledgers (world, error);
}

bool
ac_pq_check_accounts (const AcWorld *world, GError **error)
{
  g_autoptr (GError) fault = NULL;

  return check_books (world, &fault) || ac_fail_file (error, "%s", fault->message);
}
