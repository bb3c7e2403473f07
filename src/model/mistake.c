#include "model/mistake.h"

static const AcField fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcMistake, unit, N_ ("Unit"), "unit", AC_REQUIRED),
  AC_POINT (AcMistake, believed, N_ ("Believed position"), AC_REQUIRED),
  AC_POINT (AcMistake, actual, N_ ("Position"), AC_REQUIRED),
  AC_TIME (AcMistake, since, N_ ("Time")),
  { NULL },
};

const AcKind ac_mistake_kind = { "mistake", AC_SEEN_BY_REFEREE, AC_RECORD (AcMistake, fields) };

const AcMistake *
ac_mistake_of (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_mistake_kind, offsetof (AcMistake, unit), unit);
}

bool
ac_mistake_holds (const AcWorld *world, const AcMistake *mistake)
{
  const AcUnit *unit = ac_unit (world, mistake->unit);

  return unit->entity.map == mistake->entity.map && ac_point_equal (unit->at, mistake->actual);
}

void
ac_mistake_apply (const AcMistake *mistake, AcUnit *unit)
{
  GArray *trail = unit->trail;

  while (trail->len > 1 && g_array_index (trail, AcFootprint, trail->len - 2).time > mistake->since)
    g_array_remove_index (trail, trail->len - 2);
  g_array_index (trail, AcFootprint, trail->len - 1).at = mistake->believed;
  unit->at = mistake->believed;
}
