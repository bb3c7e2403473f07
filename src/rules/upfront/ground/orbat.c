#include "rules/upfront/ground/orbat.h"

#include "rules/asl/army.h"
#include "rules/asl/units/orbat.h"
#include "rules/upfront/ground/groups.h"

#define GROUP (&ac_uf_group_kind.record)

static const AcChoice kinds[] = { AC_ORBAT_KINDS, { "element", N_ ("Maneuver Group") }, { NULL } };

static const AcOrbatColumn columns[] = {
  AC_COUNTERS_COLUMN,
  { &ac_troops_record, "elr" },
  { &ac_troops_record, "motorised", "motorized|rides" },
  { GROUP, "mp" },
  AC_NATION_COLUMN,
  { NULL },
};

static bool
fill (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  return ac_asl_orbat_fill (&ac_uf_orbat, umpire->world, line, *made, error)
         && (!ac_uf_group (umpire->world, *made)
             || ac_orbat_read_own (&ac_uf_orbat, line, GROUP, ac_uf_group_edit (umpire->world, *made), error));
}

static void
list (const AcWorld *world, const AcEntity *entity, GArray *lines)
{
  const AcUfGroup *group = ac_uf_group (world, entity->id);

  ac_asl_orbat_list (&ac_uf_orbat, world, entity, ac_orbat_last_line (lines));
  if (group)
    ac_orbat_write_own (&ac_uf_orbat, ac_orbat_last_line (lines), GROUP, group);
}

const AcOrbatScheme ac_uf_orbat = {
  columns,      kinds,        .most_lines = AC_ORBAT_MAX_DETAILED, .strength_advice = AC_COUNTERS_ADVICE,
  .fill = fill, .list = list, .is_tallied = ac_asl_is_counter,
};
