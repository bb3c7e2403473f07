/* One group joins another, and is no more. */
#include "rules/asl/army.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/board.h"
#include "rules/upfront/ground/groups.h"

bool
ac_uf_may_attach (const AcWorld *world, AcId unit, AcId to, GError **error)
{
  const AcUfGroup *group = ac_uf_group_needed (world, unit, error);
  const AcUfGroup *host = group ? ac_uf_group_needed (world, to, error) : NULL;
  const char *name = ac_unit (world, unit)->name;

  if (!host)
    return false;
  if (host == group || host->entity.side != group->entity.side)
    return ac_refuse (error, _ ("%s can join only another group of its own side."), name);
  if (!ac_uf_group_is_on_map (world, host))
    return ac_refuse (error, _ ("%s is not on the map."), ac_unit (world, to)->name);
  if (ac_uf_battle_is_on (world))
    return ac_refuse (error, _ ("Groups cannot be joined during a battle."));
  if (group->may_attach)
    return true;

  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  return (ac_uf_group_is_on_map (world, group)
          && ac_uf_hex_equal (ac_uf_hex (board, ac_unit (world, unit)->at), ac_uf_hex (board, ac_unit (world, to)->at)))
         || ac_refuse (error,
                       _ ("%s must be in the same hex to join. Only the troops of a Hero or Pillbox card may join any "
                          "group, as they arrive."),
                       name);
}

/* An attack that names the group would otherwise go in without it. */
static void
pass_on_attack (AcWorld *fork, AcId unit, AcId host)
{
  AC_EACH_ENTITY (AcUfActivity, activity, fork, &ac_uf_activity_kind)
    if (activity->type == AC_UF_ATTACK && ac_ids_hold (activity->groups, unit)
        && ac_uf_is_target (fork, activity->entity.side, AC_UF_USE_ATTACK, host))
      g_array_append_val (((AcUfActivity *) ac_world_edit (fork, activity))->groups, host);
}

static bool
attach (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfAttachArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_uf_may_attach (world, args->unit, args->to, error))
    return false;

  g_autoptr (GArray) force = ac_force_dup (ac_uf_group_force (world, args->to));
  g_autofree char *line =
      ac_message (N_ ("%s joined %s"), ac_unit (world, args->unit)->name, ac_unit (world, args->to)->name);

  ac_force_add_all (force, ac_uf_group_force (world, args->unit));
  ac_uf_group_set_force (world, args->to, force);
  pass_on_attack (world, args->unit, args->to);
  ac_world_delete (world, args->unit);
  ac_log (umpire, "%s", line);
  ac_tell (umpire, args->to, "%s", line);
  return true;
}

static const AcField attach_fields[] = {
  AC_REF (AcUfAttachArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  AC_REF (AcUfAttachArgs, to, N_ ("Joins"), "unit", AC_REQUIRED),
  { NULL },
};

const AcCommand ac_uf_attach = { "upfront.attach", N_ ("Join Another Group"), AC_RECORD (AcUfAttachArgs, attach_fields),
                                 attach,           .by_side = true,           .by_post = true };
