/* A side's staff stands in for its player. It works from the side's view, so it cannot cheat. */
#include "rules/core/core.h"

typedef struct
{
  AcId side;
} StaffArgs;

static const AcField fields[] = { AC_REF (StaffArgs, side, N_ ("Side"), "side", AC_REQUIRED), { NULL } };

static bool
give_staff_orders (AcUmpire *umpire, const void *data, GError **error)
{
  AcId side = ((const StaffArgs *) data)->side;
  const char *name = ac_side_name (umpire->world, side);

  if (umpire->actor && umpire->actor != side)
    return ac_refuse (error, _ ("A side can call only on its own staff."));

  g_autoptr (AcView) view = ac_view_new (umpire->world, side);
  g_autoptr (GArray) drafts = ac_system_drafts (umpire->system, view);
  if (drafts->len == 0)
    return ac_refuse (error, _ ("The staff of %s has nothing to do now."), name);

  ac_log (umpire, N_ ("The staff acted for %s"), name);
  return ac_umpire_give_all (umpire, drafts, error);
}

const AcCommand ac_staff_orders = { "staff.orders", N_ ("Leave It to the Staff"), AC_RECORD (StaffArgs, fields),
                                    give_staff_orders, .by_side = true };
