#include "rules/piquet/forces/regrouping.h"

#include "rules/core/core.h"
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/supply/supply.h"

bool
ac_pq_are_together (const AcWorld *world, const AcUnit *one, const AcUnit *other)
{
  return one->entity.id != other->entity.id && one->entity.side == other->entity.side && ac_unit_is_on_map (world, one)
         && ac_unit_is_on_map (world, other) && ac_point_distance (one->at, other->at) <= ac_pq_field_radius (world);
}

bool
ac_pq_may_regroup (const AcWorld *world, AcId side)
{
  const AcPqPool *pool = ac_pq_pool (world, side);

  return pool && pool->deploys_until >= ac_campaign (world)->turn;
}

void
ac_pq_allow_regrouping (AcUmpire *umpire, AcId side)
{
  int until = ac_campaign (umpire->world)->turn + 1;

  if (ac_pq_pool (umpire->world, side)->deploys_until == until)
    return;
  ((AcPqPool *) ac_world_edit (umpire->world, ac_pq_pool (umpire->world, side)))->deploys_until = until;
  ac_tell (umpire, side, N_ ("Deployment: your groups may split or merge until the end of turn %d"), until);
}

/* The chapters hear of it while the group that is left is still on the map. */
static void
move_regiments (AcUmpire *umpire, AcId from, const GArray *regiments, AcId into)
{
  int had = ac_unit (umpire->world, from)->strength;
  int moved = 0;

  ac_pq_issue_for_regrouping (umpire->world, from, into);
  AC_EACH (AcId, id, regiments)
    {
      AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, *id);

      if (regiment->group == into)
        continue;
      regiment->group = into;
      moved += regiment->stands;
      if (!regiment->disbanded)
        ac_pq_chronicle (umpire, *id, N_ ("Joined %s"), ac_unit (umpire->world, into)->name);
    }
  ac_pq_count_group (umpire, into);
  if (moved > 0)
    AC_PQ_TELL_CHAPTERS (regrouped, umpire, from, into, (double) moved / had);
}

void
ac_pq_move_regiment (AcUmpire *umpire, AcId regiment, AcId into)
{
  g_autoptr (GArray) one = g_array_new (FALSE, FALSE, sizeof (AcId));
  AcId from = ac_pq_regiment (umpire->world, regiment)->group;

  g_array_append_val (one, regiment);
  move_regiments (umpire, from, one, into);
  ac_pq_count_group (umpire, from);
}

static bool
check_free (const AcUmpire *umpire, AcId group, GError **error)
{
  if (umpire->actor && !ac_pq_may_regroup (umpire->world, umpire->actor))
    return ac_refuse (error, _ ("Groups split and merge only after a Deployment card."));
  return ac_pq_check_group (umpire->world, group, error) && ac_pq_check_not_engaged (umpire->world, group, error);
}

static bool
check_pair (const AcUmpire *umpire, const AcPqRegroupArgs *args, GError **error)
{
  const AcUnit *from = ac_unit (umpire->world, args->unit);
  const AcUnit *into = ac_unit (umpire->world, args->into);

  if (!into)
    return ac_refuse (error, _ ("Choose the group to join. No other stands with %s."), from->name);
  if (!check_free (umpire, args->unit, error) || !check_free (umpire, args->into, error))
    return false;
  if (from == into)
    return ac_refuse (error, _ ("%s cannot join itself."), from->name);
  if (from->entity.side != into->entity.side)
    return ac_refuse (error, _ ("%s belongs to another side."), into->name);
  return !umpire->actor || ac_pq_are_together (umpire->world, from, into)
         || ac_refuse (error, _ ("%s and %s must first march to the same place."), from->name, into->name);
}

/* A group that is parted keeps at least one stand, and sends at least one. */
static bool
check_parting (const AcWorld *world, const AcPqRegroupArgs *args, GError **error)
{
  const AcUnit *from = ac_unit (world, args->unit);
  bool some_stay = false;

  if (ac_length (args->regiments) == 0)
    return ac_refuse (error, _ ("Choose the units that leave %s."), from->name);
  AC_EACH (AcId, id, args->regiments)
    {
      const AcPqRegiment *regiment = ac_pq_regiment (world, *id);

      if (!regiment || regiment->group != args->unit || regiment->disbanded)
        return ac_refuse (error, _ ("%s is not serving in %s."), regiment ? regiment->name : _ ("A unit"), from->name);
    }
  AC_PQ_EACH_REGIMENT (regiment, world, args->unit)
    some_stay |= regiment->stands > 0 && !ac_ids_hold (args->regiments, regiment->entity.id);
  return some_stay || from->strength == 0
         || ac_refuse (error, _ ("That would leave %s with nothing. Keep a unit back, or merge it."), from->name);
}

static void
share_commanders (AcWorld *fork, AcId from, AcId detachment)
{
  AC_EACH_ENTITY (AcPlayer, player, fork, &ac_player_kind)
    if (ac_ids_hold (player->formations, from))
      g_array_append_val (((AcPlayer *) ac_world_edit (fork, player))->formations, detachment);
}

static bool
split (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegroupArgs *args = data;
  const AcUnit *from = ac_unit (umpire->world, args->unit);

  if (!check_free (umpire, args->unit, error) || !check_parting (umpire->world, args, error))
    return false;

  AcUnit *group = ac_world_create (umpire->world, &ac_unit_kind, from->entity.side);
  ac_set_text (&group->name, args->name);
  group->parent = from->parent;
  group->size = from->size;
  if (ac_unit_is_on_map (umpire->world, from))
    ac_unit_step (umpire, group->entity.id, from->at, ac_campaign (umpire->world)->time);
  share_commanders (umpire->world, args->unit, group->entity.id);
  move_regiments (umpire, args->unit, args->regiments, group->entity.id);
  if (group->strength == 0)
    return ac_refuse (error, _ ("%s would have no stand present."), args->name);

  AcPqMuster muster = ac_pq_muster (umpire->world, group->entity.id);
  if (muster.stands_of[AC_PQ_INFANTRY] == 0)
    group->symbol = muster.cavalry ? AC_SYMBOL_CAVALRY : AC_SYMBOL_ARTILLERY;
  ac_tell (umpire, args->unit, N_ ("%s was split from %s"), args->name, from->name);
  ac_log (umpire, N_ ("%s was split from %s"), args->name, from->name);
  ac_pq_count_group (umpire, args->unit);
  return true;
}

static bool
transfer (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegroupArgs *args = data;
  g_autofree char *names = NULL;

  if (!check_pair (umpire, args, error) || !check_parting (umpire->world, args, error))
    return false;
  AC_EACH (AcId, id, args->regiments)
    ac_pq_list_add (&names, ac_pq_regiment (umpire->world, *id)->name);
  move_regiments (umpire, args->unit, args->regiments, args->into);
  ac_pq_count_group (umpire, args->unit);
  ac_tell (umpire, args->into, N_ ("%s joined %s"), names, ac_unit (umpire->world, args->into)->name);
  ac_log (umpire, N_ ("%s joined %s"), names, ac_unit (umpire->world, args->into)->name);
  return true;
}

static bool
merge (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegroupArgs *args = data;
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (AcId));

  if (!check_pair (umpire, args, error))
    return false;
  AC_EACH_ENTITY (AcPqRegiment, regiment, umpire->world, &ac_pq_regiment_kind)
    if (regiment->group == args->unit)
      g_array_append_val (all, regiment->entity.id);
  move_regiments (umpire, args->unit, all, args->into);

  const char *from = ac_unit (umpire->world, args->unit)->name;
  ac_tell (umpire, args->into, N_ ("%s was merged into %s"), from, ac_unit (umpire->world, args->into)->name);
  ac_log (umpire, N_ ("%s was merged into %s"), from, ac_unit (umpire->world, args->into)->name);
  ac_world_delete (umpire->world, args->unit);
  return true;
}

AcId
ac_pq_companion_of (const AcWorld *world, const AcUnit *group)
{
  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (ac_pq_are_together (world, group, other))
      return other->entity.id;
  return AC_NO_ID;
}

static void
suggest_companion (const AcWorld *world, void *data)
{
  AcPqRegroupArgs *args = data;

  args->into = ac_pq_companion_of (world, ac_unit (world, args->unit));
}

static void
suggest_name (const AcWorld *world, void *data)
{
  AcPqRegroupArgs *args = data;
  const AcUnit *from = ac_unit (world, args->unit);
  bool taken = true;

  for (int number = 2; taken; number++)
    {
      ac_take_text (&args->name, g_strdup_printf ("%s %d", from->name, number));
      taken = false;
      AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
        taken |= other->entity.side == from->entity.side && g_str_equal (other->name, args->name);
    }
}

static void
offer (AcAgenda *agenda, const AcUnit *group, const AcCommand *command, char *label, int until)
{
  AcDecision *decision = ac_agenda_ask (agenda, group->entity.side, command,
                                        _ ("Deployment: %s may regroup until the end of turn %d."), group->name, until);

  decision->label = label;
  decision->optional = true;
  ac_json_set_id (decision->args, "unit", group->entity.id);
}

/* The referee regroups from the roster, and is spared a button for every group. */
void
ac_pq_plan_regrouping (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;

  if (view->audience == AC_REFEREE || !ac_pq_may_regroup (world, view->audience))
    return;
  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    {
      int until = ac_pq_pool (world, view->audience)->deploys_until;

      if (!ac_unit_is_on_map (world, group) || ac_pq_group_is_engaged (world, group->entity.id))
        continue;
      if (ac_pq_muster (world, group->entity.id).regiments > 1)
        offer (agenda, group, &ac_pq_split, g_strdup_printf (_ ("Split %s…"), group->name), until);
      if (ac_pq_companion_of (world, group))
        offer (agenda, group, &ac_pq_merge, g_strdup_printf (_ ("Merge %s…"), group->name), until);
    }
}

static const AcField regiment_item = { "regiment", N_ ("Unit"), .type = AC_FIELD_REF, .target = "piquet.regiment" };

#define FROM AC_REF (AcPqRegroupArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true)
#define INTO AC_REF (AcPqRegroupArgs, into, N_ ("Joins"), "unit")
#define LEAVERS AC_LIST (AcPqRegroupArgs, regiments, N_ ("Units that leave"), &regiment_item)

static const AcField split_fields[] = {
  FROM, AC_TEXT (AcPqRegroupArgs, name, N_ ("New group’s name"), AC_REQUIRED), LEAVERS, { NULL }
};
static const AcField merge_fields[] = { FROM, INTO, { NULL } };
static const AcField transfer_fields[] = { FROM, INTO, LEAVERS, { NULL } };

#define BY_POST .by_side = true, .by_post = true, .adds_up = true, .deed = true

const AcCommand ac_pq_split = { "piquet.split", N_ ("Split the Group"), AC_RECORD (AcPqRegroupArgs, split_fields),
                                split,          suggest_name,           BY_POST };
const AcCommand ac_pq_merge = { "piquet.merge", N_ ("Merge the Group"), AC_RECORD (AcPqRegroupArgs, merge_fields),
                                merge,          suggest_companion,      BY_POST };
const AcCommand ac_pq_transfer = {
  "piquet.transfer", N_ ("Transfer Units"), AC_RECORD (AcPqRegroupArgs, transfer_fields),
  transfer,          suggest_companion,     BY_POST
};
