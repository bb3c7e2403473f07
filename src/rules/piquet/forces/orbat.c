#include "rules/piquet/forces/orbat.h"

#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/roster.h"

#define REGIMENT AC_ORBAT_FIRST_PART
#define PARTICULARS (&ac_pq_regiment_edit.args)

static const AcChoice kinds[] = {
  AC_ORBAT_KINDS,
  { "element", N_ ("Command group") },
  { "regiment", N_ ("Unit") },
  { NULL },
};

static const AcOrbatColumn columns[] = {
  { PARTICULARS, "arm" },
  { PARTICULARS, "class", "quality|grade" },
  { PARTICULARS, "stands", "bases" },
  { PARTICULARS, "establishment", "establishment", N_ ("Stands at full strength") },
  { PARTICULARS, "fire", "fire die" },
  { PARTICULARS, "melee", "melee die" },
  { PARTICULARS, "morale", "morale die" },
  { PARTICULARS, "light" },
  { PARTICULARS, "sappers" },
  { PARTICULARS, "pontoons" },
  { NULL },
};

static bool
gives (const AcOrbatLine *line, const char *field)
{
  return ac_orbat_gives (&ac_pq_orbat, line, PARTICULARS, field);
}

static AcPqArm
arm_of (AcSymbol symbol)
{
  if (symbol >= AC_SYMBOL_CAVALRY && symbol <= AC_SYMBOL_ARMOUR)
    return AC_PQ_CAVALRY;
  return symbol >= AC_SYMBOL_ANTI_TANK && symbol <= AC_SYMBOL_ANTI_AIRCRAFT ? AC_PQ_ARTILLERY : AC_PQ_INFANTRY;
}

static bool
is_stands (int strength)
{
  return strength >= 1 && strength <= AC_PQ_MAX_STANDS;
}

static bool
read_regiment (const AcWorld *world, const AcOrbatLine *line, AcPqRegimentArgs *args, GError **error)
{
  ac_set_text (&args->name, line->name);
  args->arm = arm_of (line->symbol);
  args->sappers = line->symbol == AC_SYMBOL_ENGINEER;
  args->pontoons = line->symbol == AC_SYMBOL_BRIDGING;
  args->roll =
      ac_pq_rolls_ratings (world) && !gives (line, "fire") && !gives (line, "melee") && !gives (line, "morale");
  if (!ac_orbat_read_own (&ac_pq_orbat, line, PARTICULARS, args, error))
    return false;
  if (!gives (line, "stands"))
    args->stands = is_stands (line->strength)      ? line->strength
                   : gives (line, "establishment") ? args->establishment
                   : args->arm == AC_PQ_ARTILLERY  ? AC_PQ_BATTERY_STANDS
                                                   : AC_PQ_USUAL_STANDS;
  if (!gives (line, "establishment"))
    args->establishment = is_stands (line->full_strength) ? line->full_strength : MAX (args->stands, 1);
  return true;
}

static bool
fill (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  if (line->kind != REGIMENT)
    return true;
  if (holder->kind != &ac_unit_kind)
    return ac_refuse (error, _ ("%s is not in a command group of its side."), line->name);

  ac_autoboxed AcPqRegimentArgs *args = ac_boxed_new (PARTICULARS);
  args->group = holder->id;
  return read_regiment (umpire->world, line, args, error) && ac_pq_regiment_add.run (umpire, args, error);
}

static void
list (const AcWorld *world, const AcEntity *entity, GArray *lines)
{
  int depth = ac_orbat_last_line (lines)->depth + 1;

  AC_PQ_EACH_REGIMENT (regiment, world, entity->id)
    {
      ac_autoboxed AcPqRegimentArgs *args = ac_boxed_new (PARTICULARS);

      args->regiment = regiment->entity.id;
      ac_pq_regiment_edit.suggest (world, args);
      ac_orbat_write_own (&ac_pq_orbat, ac_orbat_lines_add (lines, depth, REGIMENT, regiment->name), PARTICULARS, args);
    }
}

const AcOrbatScheme ac_pq_orbat = {
  columns,
  kinds,
  .part_levels = 1,
  .most_lines = AC_ORBAT_MAX_DETAILED,
  .strength_advice =
      N_ ("Here strength is counted in stands. A figure of up to 24 is taken for that, and any other unit "
          "gets four stands, or two for a battery."),
  .fill = fill,
  .list = list,
};
