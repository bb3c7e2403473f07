#include "model/describe.h"

JsonObject *
ac_world_describe (const AcWorld *world, const AcEntity *entity)
{
  JsonObject *object = ac_record_to_readable_json (&entity->kind->record, entity);

  ac_json_set_id (object, "id", entity->id);
  json_object_remove_member (object, "map");
  AC_EACH_FIELD (field, &entity->kind->record)
    if (field->type == AC_FIELD_REF && g_str_equal (field->target, ac_side_kind.name))
      {
        AcId side = *(AcId *) ac_field_value (field, entity);
        json_object_set_string_member (object, field->name, side ? ac_side_name (world, side) : NULL);
      }
  return object;
}

JsonArray *
ac_world_describe_all (const AcWorld *world, const AcKind *kind)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ENTITY (AcEntity, entity, world, kind)
    json_array_add_object_element (list, ac_world_describe (world, entity));
  return list;
}

JsonArray *
ac_world_describe_wholes (const AcWorld *world, const AcKind *kind, const char *member, const AcKind *part_kind,
                          gsize offset)
{
  JsonArray *list = json_array_new ();

  AC_EACH_ENTITY (AcEntity, whole, world, kind)
    {
      JsonObject *object = ac_world_describe (world, whole);
      JsonArray *parts = json_array_new ();

      AC_EACH_ENTITY (AcEntity, part, world, part_kind)
        if (G_STRUCT_MEMBER (AcId, part, offset) == whole->id)
          json_array_add_object_element (parts, ac_world_describe (world, part));
      json_object_set_array_member (object, member, parts);
      json_array_add_object_element (list, object);
    }
  return list;
}
