/* The Political Action card. */
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/options.h"
#include "rules/piquet/politics/politics.h"

typedef struct
{
  int amount, held, stolen;
} Intrigue;

static const AcField fact_fields[] = {
  AC_INT (Intrigue, amount, N_ ("The set amount"), 0, AC_PQ_MAX_POINTS, .initial = 25),
  AC_INT (Intrigue, held, N_ ("The victim’s points"), 0, G_MAXINT / 2, .initial = 100),
  { NULL },
};
static const AcField result_fields[] = { AC_INT (Intrigue, stolen, N_ ("Points stolen"), 0, AC_PQ_MAX_POINTS),
                                         { NULL } };

static void
rule_on_intrigue (AcRuling *ruling, const void *data, void *result)
{
  const Intrigue *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("The set amount (house rule)"), facts->amount);
  ac_test_show (ruling, N_ ("The victim’s points"), "%d", facts->held);

  int amount = ac_test_total (ruling);
  ((Intrigue *) result)->stolen = CLAMP (amount, 0, facts->held);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("%d point stolen", "%d points stolen"), ((const Intrigue *) result)->stolen);
}

const AcRulingType ac_pq_intrigue_ruling = {
  "piquet.intrigue",
  N_ ("Political action"),
  N_ ("A set amount passes between rivals, but never more than the victim holds."),
  AC_RECORD (Intrigue, fact_fields),
  AC_RECORD (Intrigue, result_fields),
  rule_on_intrigue,
  verdict,
};

AcId
ac_pq_likeliest_victim (const AcWorld *world, const AcPqPurse *thief)
{
  const AcPqPurse *best = NULL;

  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    {
      bool enemy = purse->entity.side != thief->entity.side;
      bool best_is_enemy = best && best->entity.side != thief->entity.side;

      if (purse->entity.id != thief->entity.id && purse->rival && purse->won > 0
          && (!best || enemy > best_is_enemy || (enemy == best_is_enemy && purse->won > best->won)))
        best = purse;
    }
  return best ? best->entity.id : AC_NO_ID;
}

bool
ac_pq_may_steal (const AcWorld *world, const AcPqPurse *purse)
{
  return ac_pq_options (world)->stealing && purse->rival && purse->steals_until >= ac_campaign (world)->turn
         && !ac_campaign (world)->finished;
}

static const AcField steal_fields[] = {
  AC_REF (AcPqPointsArgs, purse, N_ ("Who acts"), "piquet.purse", AC_REQUIRED, .unlisted = true),
  AC_REF (AcPqPointsArgs, victim, N_ ("Victim"), "piquet.purse"),
  { NULL },
};

static void
suggest_victim (const AcWorld *world, void *data)
{
  AcPqPointsArgs *args = data;

  args->victim = ac_pq_likeliest_victim (world, ac_pq_purse (world, args->purse));
}

static bool
check_theft (const AcUmpire *umpire, const AcPqPurse *thief, const AcPqPurse *victim, GError **error)
{
  if (!ac_pq_check_spender (umpire, thief, error))
    return false;
  if (!victim || victim == thief)
    return ac_refuse (error, _ ("Choose a rival for %s to steal from."), thief->name);
  if (!thief->rival || !victim->rival)
    return ac_refuse (error, _ ("%s takes no part in stealing points."), thief->rival ? victim->name : thief->name);
  return ac_pq_may_steal (umpire->world, thief)
         || ac_refuse (error, _ ("%s has no Political Action card to use."), thief->name);
}

static bool
steal (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPointsArgs *args = data;
  AcWorld *world = umpire->world;

  if (!check_theft (umpire, ac_pq_purse (world, args->purse), ac_pq_purse (world, args->victim), error))
    return false;

  AcPqPurse *thief = ac_world_edit (world, ac_pq_purse (world, args->purse));
  thief->steals_until = -1;
  if (!ac_pq_is_truth (world))
    {
      ac_log (umpire, N_ ("%s will intrigue against %s"), thief->name, ac_pq_purse (world, args->victim)->name);
      return true;
    }

  AcPqPurse *victim = ac_world_edit (world, ac_pq_purse (world, args->victim));
  Intrigue result = { 0 };
  ac_rule (umpire, &ac_pq_intrigue_ruling, ac_pq_about (world, args->purse, args->victim),
           &(Intrigue){ ac_pq_politics (world)->theft, victim->points }, &result);

  int stolen = MIN (result.stolen, victim->points);
  g_autofree char *count = ac_pq_points_message (stolen);
  victim->points -= stolen;
  victim->won -= stolen;
  thief->points += stolen;
  thief->won += stolen;
  ac_announce (umpire, N_ ("%s stole %s from %s"), thief->name, count, victim->name);
  ac_log (umpire, N_ ("%s stole %s from %s"), thief->name, count, victim->name);
  return true;
}

const AcCommand ac_pq_steal = { "piquet.steal",  N_ ("Steal Points"), AC_RECORD (AcPqPointsArgs, steal_fields),
                                steal,           suggest_victim,      .by_side = true,
                                .by_post = true, .adds_up = true,     .deed = true };
