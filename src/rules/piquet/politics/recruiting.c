/* Recruits, bought on the Recruit card or granted by the referee. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/replacements.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/politics/politics.h"

#define MOST_STANDS 200
#define MOST_UNITS 50

static const AcField recruits_fields[] = {
  AC_ENTITY_FIELDS,
  AC_CHOICE (AcPqRecruits, arm, N_ ("Arm"), ac_pq_arm_choices, AC_OWNER),
  AC_INT (AcPqRecruits, stands, N_ ("Stands"), 1, MOST_STANDS, .initial = 1, AC_OWNER),
  AC_INT (AcPqRecruits, units, N_ ("New units"), 0, MOST_STANDS, AC_OWNER),
  AC_REF (AcPqRecruits, group, N_ ("Group"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_DATE (AcPqRecruits, date, N_ ("Due"), AC_OWNER),
  { NULL },
};

const AcKind ac_pq_recruits_kind = { "piquet.recruits", AC_SEEN_BY_OWNER, AC_RECORD (AcPqRecruits, recruits_fields) };

typedef struct
{
  int stands, price, cost;
} Levy;

static const AcField fact_fields[] = {
  AC_INT (Levy, stands, N_ ("Stands"), 1, MOST_STANDS, .initial = AC_PQ_USUAL_STANDS),
  AC_INT (Levy, price, N_ ("Price of a stand"), 0, 9999, .initial = 10),
  { NULL },
};
static const AcField result_fields[] = { AC_INT (Levy, cost, N_ ("Points"), 0, G_MAXINT / 2), { NULL } };

static void
rule_on_levy (AcRuling *ruling, const void *data, void *result)
{
  const Levy *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Stands"), "%d", facts->stands);
  ac_test_show (ruling, N_ ("Price of a stand (house rule)"), "%d", facts->price);
  ac_test_base (ruling, N_ ("Cost"), facts->stands * facts->price);

  int cost = ac_test_total (ruling);
  ((Levy *) result)->cost = MAX (cost, 0);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_pq_points_message (((const Levy *) result)->cost);
}

const AcRulingType ac_pq_levy_ruling = {
  "piquet.levy",
  N_ ("Cost of recruits"),
  N_ ("The number of stands, times the price for their arm, comes out of the buyer’s political points (Stokes). The "
      "prices are a house rule."),
  AC_RECORD (Levy, fact_fields),
  AC_RECORD (Levy, result_fields),
  rule_on_levy,
  verdict,
};

int
ac_pq_stand_price (const AcWorld *world, AcPqArm arm)
{
  const AcPqPolitics *politics = ac_pq_politics (world);

  return (int[]){ politics->infantry_price, politics->cavalry_price, politics->artillery_price }[arm];
}

bool
ac_pq_may_recruit (const AcWorld *world, const AcPqPurse *purse)
{
  return ac_pq_options (world)->politics && purse->recruits_until >= ac_campaign (world)->turn
         && !ac_campaign (world)->finished;
}

int
ac_pq_shortfall (const AcWorld *world, AcId side, AcPqArm arm)
{
  int lacking = -ac_pq_pooled (world, side, arm);

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side && regiment->arm == arm)
      lacking += ac_pq_gaps (regiment);
  AC_EACH_ENTITY (AcPqRecruits, recruits, world, &ac_pq_recruits_kind)
    if (recruits->entity.side == side && recruits->arm == arm)
      lacking -= recruits->stands - recruits->units * AC_PQ_USUAL_STANDS;
  return MAX (lacking, 0);
}

char *
ac_pq_recruits_message (const AcPqRecruits *recruits)
{
  g_autofree char *count = ac_pq_arm_stands_message (recruits->arm, recruits->stands);
  g_autofree char *date = ac_message_date (recruits->date);

  return ac_message (N_ ("%s on %s"), count, date);
}

/* New units whose group has gone join the main body. With none to join, their stands wait in the pool. */
static void
arrive (AcUmpire *umpire, const AcPqRecruits *recruits)
{
  AcWorld *world = umpire->world;
  AcId side = recruits->entity.side;
  const AcUnit *named = ac_unit (world, recruits->group);
  AcId group = named && named->strength > 0 ? recruits->group : ac_pq_main_body (world, side);
  int spare = recruits->stands;
  g_autofree char *list = NULL;

  for (int i = 0; group && !ac_pq_group_is_engaged (world, group) && i < recruits->units && spare >= AC_PQ_USUAL_STANDS;
       i++)
    {
      const char *name = ac_pq_raise_rated (umpire, group, NULL, recruits->arm, AC_PQ_USUAL_STANDS)->name;

      ac_pq_list_add (&list, name);
      spare -= AC_PQ_USUAL_STANDS;
    }
  if (list)
    {
      ac_tell (umpire, group, N_ ("Recruits: %s joined %s"), list, ac_unit (world, group)->name);
      ac_detail (umpire, N_ ("Recruits: %s joined %s"), list, ac_unit (world, group)->name);
    }
  if (spare > 0)
    {
      g_autofree char *count = ac_pq_arm_stands_message (recruits->arm, spare);

      ac_pq_change_pool (world, side, recruits->arm, spare);
      ac_pq_post (world, side, (AcPqLedger){ .raised = spare });
      ac_tell (umpire, side, N_ ("Recruits: %s joined the pool"), count);
      ac_detail (umpire, N_ ("Recruits: %s joined the pool of %s"), count, ac_side_name (world, side));
    }
}

void
ac_pq_receive_recruits (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcPqRecruits, recruits, umpire->world, &ac_pq_recruits_kind)
    if (recruits->date <= ac_campaign (umpire->world)->time)
      {
        arrive (umpire, recruits);
        ac_world_delete (umpire->world, recruits->entity.id);
      }
}

static bool
enlist (AcUmpire *umpire, AcId side, const AcPqRecruitArgs *args, int days, GError **error)
{
  const AcUnit *group = ac_unit (umpire->world, args->unit);
  int date = ac_time_midnight (ac_campaign (umpire->world)->time) + days * AC_DAY;
  AcPqRecruits party = {
    { .side = side }, args->arm, args->stands, args->units, args->units ? args->unit : AC_NO_ID, date
  };

  if (args->units * AC_PQ_USUAL_STANDS > args->stands)
    return ac_refuse (error, _ ("A new unit has four stands, so %d of them need %d, not %d."), args->units,
                      args->units * AC_PQ_USUAL_STANDS, args->stands);
  if (args->units > 0 && (!group || group->entity.side != side))
    return ac_refuse (error, _ ("Choose the group of %s that the new units join."), ac_side_name (umpire->world, side));
  if (args->units > 0
      && (!ac_pq_check_group (umpire->world, args->unit, error)
          || (days == 0 && !ac_pq_check_not_engaged (umpire->world, args->unit, error))))
    return false;
  if (days == 0)
    {
      arrive (umpire, &party);
      return true;
    }

  AcPqRecruits *coming = ac_world_create (umpire->world, &ac_pq_recruits_kind, side);
  g_autofree char *due = ac_pq_recruits_message (&party);
  party.entity = coming->entity;
  *coming = party;
  ac_tell (umpire, side, N_ ("Recruits are due: %s"), due);
  return true;
}

/* clang-format off */
#define RECRUITS \
  AC_CHOICE (AcPqRecruitArgs, arm, N_("Arm"), ac_pq_arm_choices), \
  AC_INT (AcPqRecruitArgs, stands, N_("Stands"), 1, MOST_STANDS, .initial = AC_PQ_USUAL_STANDS), \
  AC_INT (AcPqRecruitArgs, units, N_("New units"), 0, MOST_UNITS, \
          .help = N_("Four stands each. The rest join the pool, as replacements")), \
  AC_REF (AcPqRecruitArgs, unit, N_("New units join"), "unit")
/* clang-format on */

static const AcField recruit_fields[] = {
  AC_REF (AcPqRecruitArgs, purse, N_ ("Who pays"), "piquet.purse", AC_REQUIRED, .unlisted = true),
  RECRUITS,
  { NULL },
};

static const AcField grant_fields[] = {
  AC_REF (AcPqRecruitArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  RECRUITS,
  AC_INT (AcPqRecruitArgs, days, N_ ("Days until they arrive"), 0, 3650),
  { NULL },
};

static void
suggest_purchase (const AcWorld *world, void *data)
{
  AcPqRecruitArgs *args = data;
  const AcPqPurse *purse = ac_pq_purse (world, args->purse);
  int affordable = purse->points / MAX (ac_pq_stand_price (world, args->arm), 1);

  args->unit = ac_pq_main_body (world, purse->entity.side);
  args->stands = args->units > 0 ? args->units * AC_PQ_USUAL_STANDS : CLAMP (affordable, 1, AC_PQ_USUAL_STANDS);
}

static bool
recruit (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRecruitArgs *args = data;
  const AcPqPolitics *politics = ac_pq_politics (umpire->world);
  AcPqPurse *purse = ac_world_edit (umpire->world, ac_pq_purse (umpire->world, args->purse));
  g_autofree char *count = ac_pq_arm_stands_message (args->arm, args->stands);
  Levy levy = { 0 };

  if (!ac_pq_check_spender (umpire, purse, error))
    return false;
  if (!ac_pq_may_recruit (umpire->world, purse))
    return ac_refuse (error, _ ("%s has no Recruit card to use."), purse->name);
  ac_rule (umpire, &ac_pq_levy_ruling, (AcAbout){ args->purse, .beat = purse->points },
           &(Levy){ args->stands, ac_pq_stand_price (umpire->world, args->arm) }, &levy);
  ac_umpire_wave_through (umpire);
  if (levy.cost > purse->points)
    return ac_refuse (error, _ ("That costs %d points, and %s holds %d."), levy.cost, purse->name, purse->points);
  purse->points -= levy.cost;
  ac_tell (umpire, ac_pq_purse_reader (purse), N_ ("%s recruited %s for %d points"), purse->name, count, levy.cost);
  ac_log (umpire, N_ ("%s recruited %s for %d points"), purse->name, count, levy.cost);
  return enlist (umpire, purse->entity.side, args, politics->bought_are_delayed ? politics->delay_days : 0, error);
}

static void
suggest_grant (const AcWorld *world, void *data)
{
  AcPqRecruitArgs *args = data;

  args->unit = ac_pq_main_body (world, args->side);
  args->days = ac_pq_politics (world)->delay_days;
  args->stands = MAX (args->units, 1) * AC_PQ_USUAL_STANDS;
}

static bool
grant (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRecruitArgs *args = data;
  g_autofree char *count = ac_pq_arm_stands_message (args->arm, args->stands);

  ac_log (umpire, N_ ("Granted %s to %s"), count, ac_side_name (umpire->world, args->side));
  return enlist (umpire, args->side, args, args->days, error);
}

const AcCommand ac_pq_recruit = { "piquet.recruit", N_ ("Recruit"),   AC_RECORD (AcPqRecruitArgs, recruit_fields),
                                  recruit,          suggest_purchase, .by_side = true,
                                  .by_post = true,  .adds_up = true,  .deed = true };
const AcCommand ac_pq_grant = { "piquet.grant", N_ ("Grant Recruits"), AC_RECORD (AcPqRecruitArgs, grant_fields),
                                grant,          suggest_grant,         .deed = true };
