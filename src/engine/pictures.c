#include "engine/pictures.h"

#include "store/pictures.h"

AcRequest *
ac_campaign_add_picture (const char *path, FILE *tiles, GError **error)
{
  g_autoptr (JsonObject) args = json_object_new ();
  AcPicture picture;

  if (!ac_pictures_add (path, tiles, &picture, error))
    return NULL;
  json_object_set_string_member (args, "picture", picture.name);
  json_object_set_int_member (args, "width_px", picture.width);
  json_object_set_int_member (args, "height_px", picture.height);
  return ac_request_new ("map.use-picture", args);
}

bool
ac_campaign_open_tiles (const char *path, AcTileSource *source, GError **error)
{
  *source = (AcTileSource){ ac_pictures_read_tile, ac_pictures_open (path, error), (GDestroyNotify) ac_pictures_close };
  return source->data != NULL;
}

static void *
member (const AcRecord *record, const void *value, const char *name)
{
  const AcField *field = ac_record_field (record, name);

  return field ? ac_field_value (field, value) : NULL;
}

AcPictureUse
ac_picture_use (const AcEntity *entity)
{
  const AcMap *map = entity->kind == &ac_map_kind ? (const AcMap *) entity : NULL;
  const AcRecord *record = map ? &ac_ground_record : &entity->kind->record;
  const void *value = map ? (const void *) &map->ground : entity;
  char **name = member (record, value, "picture");

  if (!name || !member (record, value, "width_px") || !ac_has_text (*name))
    return (AcPictureUse){ NULL };
  return (AcPictureUse){ name, member (record, value, "width_px"), member (record, value, "height_px"),
                         member (record, value, "metres_per_pixel") };
}
