/* Supply as JSON. */
#include "rules/piquet/supply/account.h"
#include "rules/piquet/supply/supply.h"

static JsonObject *
describe_group (const AcView *view, const AcUnit *unit)
{
  const AcWorld *world = view->world;
  AcId id = unit->entity.id;
  g_auto (AcPqSupplyAccount) account = ac_pq_supply_account (view, unit);
  JsonObject *json = json_object_new ();
  AcPoint fed = ac_pq_where_fed (world, id);

  ac_json_set_id (json, "unit", id);
  json_object_set_string_member (json, "name", unit->name);
  json_object_set_string_member (json, "summary", account.summary);
  json_object_set_string_member (json, "outlook", account.prospect);
  json_object_set_boolean_member (json, "in_want", account.in_want);
  ac_json_set_point (json, "fed_at", fed);
  if (ac_pq_lines_matter (world))
    json_object_set_boolean_member (json, "cut", ac_pq_shown_line (view, &unit->entity).cut);
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_STOCK))
    json_object_set_int_member (json, "reloads", ac_pq_reloads (world, id));
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE))
    {
      json_object_set_int_member (json, "stores", ac_pq_stores (world, id));
      json_object_set_int_member (json, "forage", ac_pq_forage_share (world, unit));
    }
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS))
    {
      json_object_set_int_member (json, "points", ac_pq_supply_points (world, id));
      json_object_set_int_member (json, "upkeep", ac_pq_daily_upkeep (world, id));
      json_object_set_int_member (json, "cards", ac_pq_larder (world, id)->cards);
    }
  return json;
}

void
ac_pq_describe_supply (const AcView *view, JsonObject *json)
{
  JsonArray *groups = json_array_new ();

  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    if (ac_pq_is_accounted_for (view->world, unit))
      json_array_add_object_element (groups, describe_group (view, unit));
  json_object_set_array_member (json, "supply", groups);
  if (!ac_pq_supply_is (view->world, AC_PQ_SUPPLY_POINTS))
    return;
  json_object_set_array_member (json, "depots", ac_world_describe_all (view->world, &ac_pq_depot_kind));
  json_object_set_array_member (json, "convoys", ac_world_describe_all (view->world, &ac_pq_convoys_kind));
}
