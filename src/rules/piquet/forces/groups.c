#include "rules/core/core.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/roster.h"

#define MOST_OF_AN_ARM 40

/* clang-format off */
#define MAKE_UP \
  AC_INT (AcPqGroupArgs, infantry, N_("Infantry units"), 0, MOST_OF_AN_ARM, .initial = 3, .help = N_("Four stands each")), \
  AC_INT (AcPqGroupArgs, cavalry, N_("Cavalry units"), 0, MOST_OF_AN_ARM, .initial = 1, .help = N_("Four stands each")), \
  AC_INT (AcPqGroupArgs, artillery, N_("Batteries"), 0, MOST_OF_AN_ARM, .initial = 1, .help = N_("Two stands each")), \
  AC_BOOL (AcPqGroupArgs, sappers, N_("Sappers and pontoons"), .help = N_("With the first unit"))
/* clang-format on */

static const AcField add_fields[] = {
  AC_TEXT (AcPqGroupArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (AcPqGroupArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_POINT (AcPqGroupArgs, at, N_ ("Position")),
  MAKE_UP,
  { NULL },
};

static const AcField fill_fields[] = {
  AC_REF (AcPqGroupArgs, group, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  MAKE_UP,
  { NULL },
};

static bool
fill (AcUmpire *umpire, AcId group, const AcPqGroupArgs *args, GError **error)
{
  const int counts[] = { args->infantry, args->cavalry, args->artillery };
  bool sappers = args->sappers;

  if (args->infantry + args->cavalry + args->artillery == 0)
    return ac_refuse (error, _ ("A command group needs at least one unit."));
  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS; arm++)
    for (int i = 0; i < counts[arm]; i++)
      {
        AcPqRegiment *regiment = ac_pq_raise_rated (umpire, group, NULL, arm,
                                                    arm == AC_PQ_ARTILLERY ? AC_PQ_BATTERY_STANDS : AC_PQ_USUAL_STANDS);

        regiment->sappers = regiment->pontoons = sappers;
        sappers = false;
      }
  return true;
}

static bool
add_group (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqGroupArgs *args = data;
  AcUnit *group = ac_world_create (umpire->world, &ac_unit_kind, args->side);

  ac_set_text (&group->name, args->name);
  group->size = AC_SIZE_NONE;
  if (args->infantry == 0)
    group->symbol = args->cavalry > 0 ? AC_SYMBOL_CAVALRY : AC_SYMBOL_ARTILLERY;
  if (ac_point_is_set (args->at))
    ac_unit_step (umpire, group->entity.id, args->at, ac_campaign (umpire->world)->time);
  ac_log (umpire, N_ ("Added %s to %s"), args->name, ac_side_name (umpire->world, args->side));
  return fill (umpire, group->entity.id, args, error);
}

static bool
fill_group (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqGroupArgs *args = data;

  ac_log (umpire, N_ ("Gave %s its units"), ac_unit (umpire->world, args->group)->name);
  return ac_pq_check_group (umpire->world, args->group, error) && fill (umpire, args->group, args, error);
}

void
ac_pq_adopt_group (AcUmpire *umpire, AcId group)
{
  const AcUnit *unit = ac_unit (umpire->world, group);
  AcPqArm arm = unit->symbol == AC_SYMBOL_ARTILLERY ? AC_PQ_ARTILLERY : AC_PQ_INFANTRY;
  bool sappers = unit->symbol == AC_SYMBOL_ENGINEER || unit->symbol == AC_SYMBOL_BRIDGING;

  if (unit->formation || unit->strength > MOST_OF_AN_ARM * AC_PQ_MAX_STANDS
      || ac_pq_muster (umpire->world, group).stands > 0)
    return;
  if (unit->symbol == AC_SYMBOL_CAVALRY)
    arm = AC_PQ_CAVALRY;
  for (int left = unit->strength; left > 0; left -= AC_PQ_USUAL_STANDS)
    {
      AcPqRegiment *regiment = ac_pq_raise_rated (umpire, group, NULL, arm, MIN (left, AC_PQ_USUAL_STANDS));

      regiment->sappers = regiment->pontoons = sappers;
    }
}

const AcCommand ac_pq_group_add = { "piquet.group.add", N_ ("Add a Command Group"),
                                    AC_RECORD (AcPqGroupArgs, add_fields), add_group };
const AcCommand ac_pq_group_fill = { "piquet.group.fill", N_ ("Add Typical Units"),
                                     AC_RECORD (AcPqGroupArgs, fill_fields), fill_group, .deed = true };
