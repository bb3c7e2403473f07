#include "rules/piquet/battle/battle.h"
#include "rules/piquet/supply/commands.h"
#include "rules/piquet/supply/systems.h"

#define DEPOT AC_REF (AcPqSupplyArgs, depot, N_ ("Depot"), "piquet.depot", AC_REQUIRED)
#define CARDS                                                                                                          \
  AC_INT (AcPqSupplyArgs, cards, N_ ("Supply cards each dawn"), 0, 99,                                                 \
          .help = N_ ("It also gets those that no group needs"))

static const AcField add_fields[] = {
  AC_REF (AcPqSupplyArgs, unit, N_ ("Group"), "unit", AC_REQUIRED),
  AC_TEXT (AcPqSupplyArgs, name, N_ ("Name")),
  AC_INT (AcPqSupplyArgs, points, N_ ("Supply points to leave"), 0, AC_PQ_MOST_SUPPLY,
          .help = N_ ("From the group’s own")),
  CARDS,
  { NULL },
};

static void
suggest_name (const AcWorld *world, void *data)
{
  AcPqSupplyArgs *args = data;
  const AcUnit *unit = ac_unit (world, args->unit);

  if (ac_pq_needs_supply (world, unit))
    ac_take_text (&args->name, ac_pq_depot_name (world, unit->entity.side, unit->at));
}

static bool
check_site (const AcWorld *world, const AcUnit *unit, GError **error)
{
  if (!ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS))
    return ac_refuse (error, _ ("Depots hold stock only when the campaign uses supply points."));
  if (!ac_pq_needs_supply (world, unit))
    return ac_refuse (error, _ ("%s has no stands on the map to set up a depot."), unit->name);
  if (ac_pq_group_is_engaged (world, unit->entity.id))
    return ac_refuse (error, _ ("%s has a battle to fight first."), unit->name);
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->entity.side == unit->entity.side && ac_pq_depot_is_open (world, depot)
        && ac_point_distance (depot->at, unit->at) <= ac_pq_field_radius (world))
      return ac_refuse (error, _ ("%s is there already."), depot->name);
  return true;
}

static bool
check_name (const AcWorld *world, AcId side, const char *name, GError **error)
{
  return !ac_pq_is_depot_name (world, side, name)
         || ac_refuse (error, _ ("There is already a depot called “%s”."), name);
}

static bool
add_depot (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSupplyArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, args->unit);

  if (!check_site (world, unit, error) || !check_name (world, unit->entity.side, args->name, error)
      || !ac_pq_check_cards (world, unit->entity.side, args->cards, 0, error))
    return false;
  if (args->points > ac_pq_supply_points (world, args->unit))
    return ac_refuse (error, _ ("%s can leave no more than the %d that it has."), unit->name,
                      ac_pq_supply_points (world, args->unit));

  AcPqDepot *depot = ac_pq_found_depot (world, unit->entity.side, unit->at, args->name);
  depot->points = args->points;
  depot->cards = args->cards;
  ac_pq_add_points (world, args->unit, -args->points);
  ac_log (umpire, N_ ("%s set up %s"), unit->name, depot->name);
  ac_tell (umpire, unit->entity.side, N_ ("%s set up %s"), unit->name, depot->name);
  return true;
}

const AcCommand ac_pq_depot_add = {
  "piquet.depot-add", N_ ("Set Up a Depot"), AC_RECORD (AcPqSupplyArgs, add_fields),
  add_depot,          suggest_name,          .by_side = true,
  .by_post = true,    .deed = true,
};

static const AcField order_fields[] = { DEPOT, CARDS, { NULL } };

static const AcField edit_fields[] = {
  DEPOT,
  AC_TEXT (AcPqSupplyArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcPqSupplyArgs, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY),
  CARDS,
  { NULL },
};

static void
suggest_cards (const AcWorld *world, void *data)
{
  AcPqSupplyArgs *args = data;

  args->cards = ac_pq_depot (world, args->depot)->cards;
}

static void
suggest_depot (const AcWorld *world, void *data)
{
  ac_record_copy_matching (&ac_pq_depot_edit.args, data, &ac_pq_depot_kind.record,
                           ac_pq_depot (world, ((AcPqSupplyArgs *) data)->depot));
}

static bool
change_depot (AcUmpire *umpire, const AcCommand *command, const AcPqSupplyArgs *args, GError **error)
{
  AcPqDepot *depot = ac_world_edit (umpire->world, ac_pq_depot (umpire->world, args->depot));

  if (!ac_pq_check_cards (umpire->world, depot->entity.side, args->cards, depot->cards, error))
    return false;
  ac_record_copy_matching (&ac_pq_depot_kind.record, depot, &command->args, args);

  g_autofree char *points = ac_pq_load_message (depot->points);
  g_autofree char *cards = ac_message_count (AC_PLURAL ("%d Supply card", "%d Supply cards"), depot->cards);
  g_autofree char *news = ac_message (N_ ("%s holds %s, and is assigned %s"), depot->name, points, cards);

  ac_log (umpire, "%s", news);
  ac_tell (umpire, depot->entity.side, "%s", news);
  return true;
}

static bool
order_depot (AcUmpire *umpire, const void *args, GError **error)
{
  return change_depot (umpire, &ac_pq_depot_orders, args, error);
}

static bool
edit_depot (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSupplyArgs *args = data;
  const AcPqDepot *depot = ac_pq_depot (umpire->world, args->depot);

  return (g_str_equal (args->name, depot->name) || check_name (umpire->world, depot->entity.side, args->name, error))
         && change_depot (umpire, &ac_pq_depot_edit, args, error);
}

const AcCommand ac_pq_depot_orders = {
  "piquet.depot-orders", N_ ("Supply a Depot"), AC_RECORD (AcPqSupplyArgs, order_fields), order_depot, suggest_cards,
  .by_side = true,       .by_post = true,
};

const AcCommand ac_pq_depot_edit = { "piquet.depot-edit", N_ ("Edit a Depot"), AC_RECORD (AcPqSupplyArgs, edit_fields),
                                     edit_depot, suggest_depot };

static const AcField remove_fields[] = { DEPOT, { NULL } };

static bool
remove_depot (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqDepot *depot = ac_pq_depot (umpire->world, ((const AcPqSupplyArgs *) data)->depot);

  ac_log (umpire, N_ ("Removed %s"), depot->name);
  ac_tell (umpire, depot->entity.side, N_ ("%s is no more"), depot->name);
  if (depot->entity.map == ac_campaign (umpire->world)->entity.map)
    ac_pq_remark_depot (umpire->world, depot, AC_NO_ID);
  ac_world_delete (umpire->world, depot->entity.id);
  return true;
}

const AcCommand ac_pq_depot_remove = { "piquet.depot-remove", N_ ("Remove a Depot"),
                                       AC_RECORD (AcPqSupplyArgs, remove_fields), remove_depot };
