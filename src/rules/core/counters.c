/* Handling several counters at once. */
#include "rules/core/counters.h"

#include "model/grid.h"
#include "rules/core/core.h"
#include "rules/core/outlook.h"

#include <math.h>

/* Between elements that are put down together, as a share of the map's longer side. */
#define SPACING 0.02

typedef struct
{
  GArray *units;
  AcPoint by, at;
} CounterArgs;

#define WHICH_UNITS AC_LIST (CounterArgs, units, N_ ("Units"), &ac_unit_item, AC_REQUIRED)

static const AcField group_fields[] = { WHICH_UNITS, { NULL } };
static const AcField move_fields[] = {
  WHICH_UNITS,
  AC_POINT (CounterArgs, by, N_ ("Distance"), AC_REQUIRED, .help = N_ ("Metres to the right and down, as 500,-200")),
  { NULL },
};
static const AcField place_fields[] = { WHICH_UNITS,
                                        AC_POINT (CounterArgs, at, N_ ("Destination"), AC_REQUIRED),
                                        { NULL } };

static GArray *
pick_among (const AcWorld *world, const GArray *units, bool (*wanted) (const AcWorld *, const AcUnit *))
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *elements = ac_array_new (sizeof (AcId), NULL);

  AC_EACH (AcId, id, units)
    g_hash_table_add (listed, (gpointer) id);
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    {
      const AcUnit *link = unit;

      for (int depth = 0; link && !g_hash_table_contains (listed, &link->entity.id); depth++)
        link = depth <= AC_MAX_DEPTH ? ac_unit (world, link->parent) : NULL;
      if (link && wanted (world, unit))
        g_array_append_val (elements, unit->entity.id);
    }
  return elements;
}

GArray *
ac_elements_among (const AcWorld *world, const GArray *units)
{
  return pick_among (world, units, ac_unit_is_on_map);
}

/* One with no strength left has been destroyed. */
static bool
awaits_placing (const AcWorld *world, const AcUnit *unit)
{
  return !unit->formation && !ac_unit_is_on_map (world, unit) && (unit->strength > 0 || unit->full_strength == 0);
}

GArray *
ac_unplaced_among (const AcWorld *world, const GArray *units)
{
  return pick_among (world, units, awaits_placing);
}

/* Its line is set aside, so that the referee is not asked to accept it like a ruling. */
static bool
give_for (AcUmpire *umpire, const AcCommand *command, AcId unit, AcPoint to, GError **error)
{
  ac_autoboxed void *args = ac_boxed_new (&command->args);
  const AcField *destination = ac_record_field (&command->args, "to");
  guint line = ac_umpire_count_details (umpire);

  *(AcId *) ac_field_value (ac_record_field (&command->args, "unit"), args) = unit;
  if (destination)
    *(AcPoint *) ac_field_value (destination, args) = to;
  if (!ac_umpire_give (umpire, command, args, error))
    return false;
  ac_umpire_detail (umpire, line)->aside = true;
  return true;
}

static GArray *
elements_on_map (const AcUmpire *umpire, const CounterArgs *args, GError **error)
{
  g_autoptr (GArray) elements = ac_elements_among (umpire->world, args->units);

  return elements->len > 0 || ac_refuse (error, _ ("None of those units is on the map.")) ? g_steal_pointer (&elements)
                                                                                          : NULL;
}

static bool
move_units (AcUmpire *umpire, const void *data, GError **error)
{
  const CounterArgs *args = data;
  g_autoptr (GArray) elements = elements_on_map (umpire, args, error);

  if (!elements)
    return false;
  ac_umpire_take_log (umpire,
                      ac_message_count (AC_PLURAL ("Moved %d unit", "Moved %d units together"), (int) elements->len));
  AC_EACH (AcId, id, elements)
    {
      AcPoint from = ac_unit (umpire->world, *id)->at;

      if (!give_for (umpire, &ac_unit_move, *id, (AcPoint){ from.x + args->by.x, from.y + args->by.y }, error))
        return false;
    }
  return true;
}

/* Along one axis: the first of `count` places about `middle`, pushed in from the map's edges. */
static double
first_of_line (double middle, guint count, double step, double extent)
{
  double length = (count - 1) * step;

  return fmax (step / 2, fmin (middle - length / 2, extent - length - step / 2));
}

static bool
place_units (AcUmpire *umpire, const void *data, GError **error)
{
  const CounterArgs *args = data;
  g_autoptr (GArray) elements = ac_unplaced_among (umpire->world, args->units);

  if (elements->len == 0)
    return ac_refuse (error, _ ("No element there is waiting to be put on the map."));

  const AcMap *map = ac_current_map (umpire->world);
  AcLattice lattice = ac_map_lattice (umpire->world, map->entity.id);
  AcVec extent = ac_ground_extent (&map->ground);
  guint columns = (guint) ceil (sqrt (elements->len));
  guint rows = (elements->len + columns - 1) / columns;
  double wanted =
      lattice.snap_counters ? hypot (lattice.across.x, lattice.across.y) : SPACING * ac_outlook_span (umpire->world);
  double step = fmin (wanted, fmin (extent.x / columns, extent.y / rows));
  AcVec first = { first_of_line (args->at.x, columns, step, extent.x),
                  first_of_line (args->at.y, rows, step, extent.y) };

  ac_umpire_take_log (
      umpire, ac_message_count (AC_PLURAL ("Put %d unit on the map", "Put %d units on the map"), (int) elements->len));
  for (guint i = 0; i < elements->len; i++)
    {
      guint row = i / columns;
      AcVec at = { first.x + i % columns * step, first.y + row * step };

      if (lattice.snap_counters)
        at = ac_lattice_centre (&lattice, ac_lattice_cell (&lattice, at));
      if (!give_for (umpire, &ac_unit_move, g_array_index (elements, AcId, i), ac_vec_round (at), error))
        return false;
    }
  return true;
}

static bool
lift_units (AcUmpire *umpire, const void *data, GError **error)
{
  g_autoptr (GArray) elements = elements_on_map (umpire, data, error);

  if (!elements)
    return false;
  ac_umpire_take_log (umpire, ac_message_count (AC_PLURAL ("Took %d unit off the map", "Took %d units off the map"),
                                                (int) elements->len));
  AC_EACH (AcId, id, elements)
    if (!give_for (umpire, &ac_unit_lift, *id, AC_NOWHERE, error))
      return false;
  return true;
}

static bool
remove_units (AcUmpire *umpire, const void *data, GError **error)
{
  int removed = 0;

  /* One may already have gone with its formation. */
  AC_EACH (AcId, id, ((const CounterArgs *) data)->units)
    {
      if (!ac_unit (umpire->world, *id))
        continue;
      if (!give_for (umpire, &ac_unit_remove, *id, AC_NOWHERE, error))
        return false;
      removed++;
    }
  ac_umpire_take_log (umpire, ac_message_count (AC_PLURAL ("Removed %d unit", "Removed %d units"), removed));
  return removed > 0 || ac_refuse (error, _ ("No unit was named."));
}

const AcCommand ac_units_move = { "units.move", N_ ("Move Units Together"), AC_RECORD (CounterArgs, move_fields),
                                  move_units };
const AcCommand ac_units_place = { "units.place", N_ ("Place on the Map"), AC_RECORD (CounterArgs, place_fields),
                                   place_units };
const AcCommand ac_units_lift = { "units.lift", N_ ("Take Units Off the Map"), AC_RECORD (CounterArgs, group_fields),
                                  lift_units };
const AcCommand ac_units_remove = { "units.remove", N_ ("Remove Units"), AC_RECORD (CounterArgs, group_fields),
                                    remove_units };
