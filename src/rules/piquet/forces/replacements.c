#include "rules/piquet/forces/replacements.h"

#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/roster.h"

typedef struct
{
  int stands;
  bool guard;
} Replacing;

static const AcField fact_fields[] = {
  AC_INT (Replacing, stands, N_ ("Stands replaced since its last battle"), 0, AC_MAX_STRENGTH, .initial = 1),
  AC_BOOL (Replacing, guard, N_ ("Guard or unique")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcPqSteps, fire, N_ ("Fire steps"), -4, 0),
  AC_INT (AcPqSteps, melee, N_ ("Melee steps"), -4, 0),
  AC_INT (AcPqSteps, morale, N_ ("Morale steps"), -4, 0),
  { NULL },
};

static AcPqSteps
penalty_for (int counted)
{
  return (AcPqSteps){ -(counted >= 3), -(counted >= 2), -(counted >= 2) };
}

static void
rule_on_replacements (AcRuling *ruling, const void *data, void *result)
{
  const Replacing *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Stands replaced since its last battle"), facts->stands);
  ac_test_add_if (ruling, facts->guard && facts->stands > 0, N_ ("Guard or unique"), -1);

  int counted = ac_test_total (ruling);
  if (counted > 3)
    ac_test_note (ruling, N_ ("House rule: more than three count as three"));
  *(AcPqSteps *) result = penalty_for (counted);
}

static char *
verdict (const void *facts, const void *result)
{
  g_autofree char *steps = ac_pq_steps_message (*(const AcPqSteps *) result);

  return ac_pq_steps_any (*(const AcPqSteps *) result) ? ac_message (N_ ("For its next battle: %s"), steps)
                                                       : g_strdup (ac_term (N_ ("No effect")));
}

const AcRulingType ac_pq_replacements_ruling = {
  "piquet.replacements",
  N_ ("Replacements"),
  N_ ("Count the stands replaced since the unit’s last battle, one fewer for a guard or unique unit. Two lower its "
      "melee and morale dice a step, and three lower fire too. That lasts until it has fought again or gone into "
      "winter quarters."),
  AC_RECORD (Replacing, fact_fields),
  AC_RECORD (AcPqSteps, result_fields),
  rule_on_replacements,
  verdict,
};

static bool
is_picked (const AcPqRegiment *regiment)
{
  return regiment->class == AC_PQ_GUARD || regiment->class == AC_PQ_UNIQUE;
}

AcPqSteps
ac_pq_replacement_cost (const AcPqRegiment *regiment, int stands)
{
  return penalty_for (regiment->replaced + stands - is_picked (regiment));
}

int
ac_pq_gaps (const AcPqRegiment *regiment)
{
  return regiment->disbanded
             ? 0
             : MAX (regiment->establishment - regiment->stands - (int) ac_length (regiment->wounded), 0);
}

int
ac_pq_can_replace (const AcWorld *world, const AcPqRegiment *regiment)
{
  int most =
      MIN (regiment->establishment - regiment->stands, ac_pq_pooled (world, regiment->entity.side, regiment->arm));

  if (most == 0 || regiment->disbanded || ac_unit (world, regiment->group)->strength == 0
      || ac_pq_group_is_engaged (world, regiment->group))
    return 0;
  return most;
}

static bool
draw_on_pool (AcUmpire *umpire, AcId side, AcPqArm arm, int stands, GError **error)
{
  int pooled = ac_pq_pooled (umpire->world, side, arm);
  g_autofree char *held = ac_message_render_take (ac_pq_arm_stands_message (arm, pooled));

  if (stands > pooled)
    return ac_refuse (error, _ ("The pool of %s holds %s, and that needs %d."), ac_side_name (umpire->world, side),
                      held, stands);
  ac_pq_change_pool (umpire->world, side, arm, -stands);
  return true;
}

static const AcField replace_fields[] = {
  AC_REF (AcPqPoolArgs, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED),
  AC_INT (AcPqPoolArgs, stands, N_ ("Stands"), 1, AC_PQ_MAX_STANDS, .initial = 1,
          .help = N_ ("Two cost it melee and morale for a battle, and three fire as well")),
  { NULL },
};

static bool
check_room (const AcWorld *world, const AcPqRegiment *regiment, int stands, GError **error)
{
  const AcUnit *group = ac_unit (world, regiment->group);

  if (regiment->disbanded)
    return ac_refuse (error, _ ("%s is disbanded. Raise a new unit instead."), regiment->name);
  if (group->strength == 0)
    return ac_refuse (error, _ ("%s has no stand left for replacements to join."), group->name);
  if (regiment->stands + stands > regiment->establishment)
    return ac_refuse (error, _ ("%s has %d of its %d stands, so there is no room for %d more."), regiment->name,
                      regiment->stands, regiment->establishment, stands);
  return ac_pq_check_not_engaged (world, regiment->group, error);
}

static bool
replace (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPoolArgs *args = data;
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, args->regiment);

  if (!check_room (umpire->world, regiment, args->stands, error)
      || !draw_on_pool (umpire, regiment->entity.side, regiment->arm, args->stands, error))
    return false;
  regiment->stands += args->stands;
  regiment->replaced += args->stands;
  ac_rule (umpire, &ac_pq_replacements_ruling, (AcAbout){ args->regiment, .beat = regiment->replaced },
           &(Replacing){ regiment->replaced, is_picked (regiment) }, &regiment->raw);
  if (!ac_pq_steps_any (regiment->raw))
    ac_umpire_wave_through (umpire);

  g_autofree char *count = ac_message_count (AC_PLURAL ("%d replacement stand", "%d replacement stands"), args->stands);
  g_autofree char *cost = ac_pq_steps_message (regiment->raw);
  ac_pq_chronicle (umpire, args->regiment, N_ ("Took in %s: %s"), count, cost);
  ac_tell (umpire, regiment->group, N_ ("%s took in %s: %s"), regiment->name, count, cost);
  ac_log (umpire, N_ ("%s took in %s: %s"), regiment->name, count, cost);
  ac_pq_call_roll (umpire, args->regiment);
  return true;
}

static const AcField raise_fields[] = {
  AC_REF (AcPqPoolArgs, unit, N_ ("Group"), "unit", AC_REQUIRED),
  AC_TEXT (AcPqPoolArgs, name, N_ ("Name"), .help = N_ ("Or leave it empty for the next number")),
  AC_CHOICE (AcPqPoolArgs, arm, N_ ("Arm"), ac_pq_arm_choices),
  AC_INT (AcPqPoolArgs, stands, N_ ("Stands"), 1, AC_PQ_USUAL_STANDS, .initial = AC_PQ_USUAL_STANDS),
  { NULL },
};

static void
suggest_arm (const AcWorld *world, void *data)
{
  AcPqPoolArgs *args = data;
  AcId side = ac_unit (world, args->unit)->entity.side;

  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS; arm++)
    if (ac_pq_pooled (world, side, args->arm) < args->stands && ac_pq_pooled (world, side, arm) >= args->stands)
      args->arm = arm;
}

static bool
raise_from_pool (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPoolArgs *args = data;
  AcId side = ac_unit (umpire->world, args->unit)->entity.side;

  if (!ac_pq_check_group (umpire->world, args->unit, error)
      || !ac_pq_check_not_engaged (umpire->world, args->unit, error)
      || !draw_on_pool (umpire, side, args->arm, args->stands, error))
    return false;

  AcPqRegiment *regiment = ac_pq_raise_rated (umpire, args->unit, args->name, args->arm, args->stands);
  const char *group = ac_unit (umpire->world, args->unit)->name;

  /* Its stands were entered when they reached the pool. */
  ac_pq_post (umpire->world, side, (AcPqLedger){ .raised = -args->stands });
  ac_tell (umpire, args->unit, N_ ("%s was formed in %s from the pool"), regiment->name, group);
  ac_log (umpire, N_ ("%s was formed in %s from the pool"), regiment->name, group);
  return true;
}

static const AcField winter_fields[] = {
  AC_REF (AcPqPoolArgs, side, N_ ("Side"), "side",
          .help = N_ (
              "Or none, for every side. Replacements are trained and lose their penalties, but those for routs stay")),
  { NULL },
};

static bool
go_into_quarters (AcUmpire *umpire, const void *data, GError **error)
{
  AcId side = ((const AcPqPoolArgs *) data)->side;

  AC_EACH_ENTITY (AcPqRegiment, regiment, umpire->world, &ac_pq_regiment_kind)
    {
      if ((side && regiment->entity.side != side) || regiment->disbanded)
        continue;
      if (!ac_pq_check_not_engaged (umpire->world, regiment->group, error))
        return false;

      bool was_raw = ac_pq_steps_any (regiment->raw);
      AcPqRegiment *drilled = ac_world_edit (umpire->world, regiment);

      drilled->replaced = 0;
      drilled->raw = (AcPqSteps){ 0 };
      ac_pq_chronicle (umpire, regiment->entity.id,
                       was_raw ? N_ ("Trained its replacements in winter quarters") : N_ ("Went into winter quarters"));
      if (was_raw)
        ac_detail (umpire, N_ ("%s has trained its replacements"), regiment->name);
    }
  AC_EACH_ENTITY (AcEntity, army, umpire->world, &ac_side_kind)
    if (!side || army->id == side)
      ac_tell (umpire, army->id, N_ ("Winter quarters: your replacements are trained, and cost their units nothing"));
  if (side)
    ac_log (umpire, N_ ("%s went into winter quarters"), ac_side_name (umpire->world, side));
  else
    ac_log (umpire, N_ ("The armies went into winter quarters"));
  return true;
}

const AcCommand ac_pq_replace = { "piquet.replace",
                                  N_ ("Send Replacements"),
                                  AC_RECORD (AcPqPoolArgs, replace_fields),
                                  replace,
                                  .by_side = true,
                                  .by_post = true,
                                  .adds_up = true,
                                  .deed = true };
const AcCommand ac_pq_raise_from_pool = { "piquet.raise",  N_ ("Form a Unit"), AC_RECORD (AcPqPoolArgs, raise_fields),
                                          raise_from_pool, suggest_arm,        .by_side = true,
                                          .by_post = true, .adds_up = true,    .deed = true };
const AcCommand ac_pq_winter_quarters = { "piquet.winter", N_ ("Declare Winter Quarters"),
                                          AC_RECORD (AcPqPoolArgs, winter_fields), go_into_quarters, .deed = true };
