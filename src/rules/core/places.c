/* The names on the map. */
#include "rules/core/core.h"

typedef struct
{
  char *name;
  AcPoint at;
  AcPlaceType type;
  bool river;
} PlaceArgs;

static const AcField place_fields[] = {
  AC_TEXT (PlaceArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_POINT (PlaceArgs, at, N_ ("Position"), AC_REQUIRED),
  AC_CHOICE (PlaceArgs, type, N_ ("Type"), ac_place_choices),
  AC_BOOL (PlaceArgs, river, N_ ("On a river")),
  { NULL },
};

static bool
add_place (AcUmpire *umpire, const void *args, GError **error)
{
  AcPlace *place = ac_world_create (umpire->world, &ac_place_kind, AC_NO_ID);

  ac_record_copy_matching (&ac_place_kind.record, place, &ac_place_add.args, args);
  place->entity.map = ac_campaign (umpire->world)->entity.map;
  ac_log (umpire, N_ ("Named the place %s"), place->name);
  return true;
}

const AcCommand ac_place_add = { "place.add", N_ ("Name a Place"), AC_RECORD (PlaceArgs, place_fields), add_place };

typedef struct
{
  AcId place;
} WhichPlace;

static const AcField which_place_fields[] = { AC_REF (WhichPlace, place, N_ ("Place"), "place", AC_REQUIRED),
                                              { NULL } };

static bool
remove_place (AcUmpire *umpire, const void *data, GError **error)
{
  AcId place = ((const WhichPlace *) data)->place;

  ac_log (umpire, N_ ("Removed the place name %s"), ac_entity_name (ac_world_get (umpire->world, NULL, place)));
  ac_world_delete (umpire->world, place);
  return true;
}

const AcCommand ac_place_remove = { "place.remove", N_ ("Remove a Place Name"),
                                    AC_RECORD (WhichPlace, which_place_fields), remove_place };
