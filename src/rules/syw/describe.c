#include "rules/syw/describe.h"

#include "rules/syw/battle.h"
#include "rules/syw/sighting.h"

static void
set_commander (JsonObject *object, const char *role, AcSywCommander commander)
{
  g_autofree char *name = ac_message_render (commander.name);

  json_object_set_string_member (object, role, name);
  json_object_set_int_member (object, "rating", commander.rating);
}

static JsonArray *
list_armies (const AcWorld *world)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    {
      JsonObject *object = ac_world_describe (world, &army->entity);

      json_object_set_string_member (object, "name", ac_syw_army_name (world, army));
      set_commander (object, "general", ac_syw_general (world, army->unit));
      json_array_add_object_element (list, object);
    }
  return list;
}

static JsonArray *
list_brigades (const AcWorld *world)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side->id))
      {
        JsonObject *object = ac_world_describe (world, &brigade->entity);

        set_commander (object, "brigadier", ac_syw_brigadier (world, brigade));
        json_array_add_object_element (list, object);
      }
  return list;
}

static JsonArray *
list_powers (const AcView *view)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ENTITY (AcSywPower, power, view->world, &ac_syw_power_kind)
    {
      g_autoptr (GArray) curve = ac_syw_will_curve (view, power->entity.side);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "side", ac_side_name (view->world, power->entity.side));
      json_object_set_string_member (object, "end", ac_syw_land_choices[power->end].name);
      if (curve->len > 0)
        json_object_set_int_member (object, "will", g_array_index (curve, int, curve->len - 1));
      else
        json_object_set_null_member (object, "will");
      json_array_add_object_element (list, object);
    }
  return list;
}

static JsonArray *
list_squares (const AcView *view)
{
  const AcSywGrid *grid = ac_syw_grid (view->world);
  JsonArray *list = json_array_new ();

  AC_SYW_EACH_SQUARE (square, grid)
    {
      JsonObject *object = ac_record_to_json (&ac_syw_square_record, ac_syw_square (grid, square));

      json_object_set_int_member (object, "square", square);
      ac_json_set_point (object, "at", ac_syw_square_centre (view->world, square));
      json_object_set_boolean_member (object, "occupied", ac_syw_is_occupied (view->world, square));
      json_object_set_boolean_member (object, "flipped", ac_syw_is_flipped (view->world, view->audience, square));
      json_array_add_object_element (list, object);
    }
  return list;
}

void
ac_syw_describe (const AcView *view, JsonObject *json)
{
  const AcWorld *world = view->world;
  const AcSywWar *war = ac_syw_war (world);

  json_object_set_string_member (json, "winner", war->winner ? ac_side_name (world, war->winner) : NULL);
  json_object_set_object_member (json, "options", ac_record_to_json (&ac_syw_options_record, &war->options));
  json_object_set_array_member (json, "powers", list_powers (view));
  json_object_set_array_member (json, "squares", list_squares (view));
  json_object_set_array_member (json, "objectives", ac_world_describe_all (world, &ac_syw_objective_kind));
  json_object_set_array_member (json, "secret_objectives",
                                ac_world_describe_all (world, &ac_syw_secret_objective_kind));
  json_object_set_array_member (json, "armies", list_armies (world));
  json_object_set_array_member (json, "brigades", list_brigades (world));
  json_object_set_array_member (json, "chiefs", ac_world_describe_all (world, &ac_syw_chief_kind));
  json_object_set_array_member (json, "sightings", ac_world_describe_all (world, &ac_syw_sighting_kind));
  json_object_set_array_member (json, "foes", ac_world_describe_all (world, &ac_syw_foe_kind));
  json_object_set_array_member (json, "battles",
                                ac_world_describe_wholes (world, &ac_syw_battle_kind, "forces", &ac_syw_array_kind,
                                                          offsetof (AcSywArray, battle)));
}
