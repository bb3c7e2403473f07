#include "model/campaign.h"

#include "model/grid.h"

#define NEAR_METRES 1800

const AcChoice ac_colour_choices[] = {
  { "blue", N_ ("Blue") },
  { "red", N_ ("Red") },
  { "green", NC_ ("colour", "Green") },
  { "orange", N_ ("Orange") },
  { "purple", N_ ("Purple") },
  { "brown", N_ ("Brown") },
  { "black", N_ ("Black") },
  { NULL },
};

const AcChoice ac_place_choices[] = {
  { "village", N_ ("Village") }, { "town", N_ ("Town") },         { "woods", N_ ("Woods") },
  { "hill", N_ ("Hill") },       { "open", N_ ("Open country") }, { NULL },
};

const AcChoice ac_counter_style_choices[] = {
  { "nato", N_ ("NATO symbols") },
  { "period", N_ ("Period blocks") },
  { NULL },
};

static const AcField campaign_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcCampaign, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_TEXT (AcCampaign, system, N_ ("Rules"), AC_REQUIRED, AC_PUBLIC),
  AC_INT (AcCampaign, turn, N_ ("Turn"), 1, 1000000, .initial = 1, AC_PUBLIC),
  AC_TIME (AcCampaign, time, N_ ("Time"), AC_PUBLIC),
  AC_BOOL (AcCampaign, finished, N_ ("Finished"), AC_PUBLIC),
  AC_CHOICE (AcCampaign, counter_style, N_ ("Counters"), ac_counter_style_choices, AC_PUBLIC),
  { NULL },
};

const AcKind ac_campaign_kind = { "campaign", AC_SEEN_BY_ALL, AC_RECORD (AcCampaign, campaign_fields) };

static const AcField ground_fields[] = {
  AC_TEXT (AcGround, picture, N_ ("Picture")),
  AC_INT (AcGround, width_px, N_ ("Width"), 1, 1000000, .initial = 2000),
  AC_INT (AcGround, height_px, N_ ("Height"), 1, 1000000, .initial = 1600),
  AC_NUMBER (AcGround, metres_per_pixel, N_ ("Metres to a pixel"), 0.001, 100000, .initial = 10),
  AC_BOOL (AcGround, calibrated, N_ ("Scale is known")),
  AC_NUMBER (AcGround, rotation, N_ ("Rotation"), -360, 360),
  AC_BOOL (AcGround, grid, N_ ("Kilometre grid"), .initial = true),
  AC_INT (AcGround, grid_east, N_ ("First easting"), 0, 9999),
  AC_INT (AcGround, grid_north, N_ ("First northing"), 0, 9999),
  AC_NUMBER (AcGround, stretch, N_ ("Stretch"), -0.99, 99),
  { NULL },
};

const AcRecord ac_ground_record = AC_RECORD (AcGround, ground_fields);

static const AcChoice projection_choices[] = {
  { "none", N_ ("Not known") },
  { "degrees", N_ ("Latitude and longitude") },
  { "web-mercator", N_ ("Web Mercator") },
  { "transverse-mercator", N_ ("Transverse Mercator") },
  { NULL },
};

static const AcField fix_fields[] = {
  AC_CHOICE (AcFix, projection, N_ ("Projection"), projection_choices),
  AC_NUMBER (AcFix, meridian, N_ ("Central meridian"), -180, 180),
  AC_NUMBER (AcFix, corner_east, N_ ("Corner, east"), -1e9, 1e9),
  AC_NUMBER (AcFix, corner_north, N_ ("Corner, north"), -1e9, 1e9),
  AC_NUMBER (AcFix, across_east, N_ ("Top edge, east"), -1e9, 1e9),
  AC_NUMBER (AcFix, across_north, N_ ("Top edge, north"), -1e9, 1e9),
  AC_NUMBER (AcFix, down_east, N_ ("Left edge, east"), -1e9, 1e9),
  AC_NUMBER (AcFix, down_north, N_ ("Left edge, north"), -1e9, 1e9),
  { NULL },
};

const AcRecord ac_fix_record = AC_RECORD (AcFix, fix_fields);

static const AcField map_fields[] = {
  AC_ENTITY_FIELDS,
  AC_PART (AcMap, ground, N_ ("Ground"), AcGround, &ac_ground_record, AC_PUBLIC),
  AC_NUMBER (AcMap, latitude, N_ ("Latitude"), -90, 90, .initial = 49, AC_PUBLIC),
  AC_NUMBER (AcMap, longitude, N_ ("Longitude"), -180, 180, AC_PUBLIC),
  AC_NUMBER (AcMap, summer_time, N_ ("Hours of summer time"), -3, 3, AC_PUBLIC),
  AC_INT (AcMap, first_turn, N_ ("First turn"), 0, 1000000, .initial = 1, AC_PUBLIC),
  AC_PART (AcMap, fix, N_ ("Place on the globe"), AcFix, &ac_fix_record, AC_PUBLIC),
  { NULL },
};

static bool
check_map (const void *entity, GError **error)
{
  const AcMap *map = entity;
  AcVec extent = ac_ground_extent (&map->ground);

  if (map->fix.projection != AC_PROJECTION_NONE && !ac_fix_is_sound (&map->fix))
    return ac_refuse (error, _ ("That position for the map is not on the Earth."));
  return MAX (extent.x, extent.y) <= AC_MAX_METRES
         || ac_refuse (error, _ ("At that scale the map would be bigger than the Earth."));
}

const AcKind ac_map_kind = { "map", AC_SEEN_BY_ALL, AC_RECORD (AcMap, map_fields), check_map };

static const AcField place_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcPlace, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_POINT (AcPlace, at, N_ ("Position"), AC_REQUIRED, AC_PUBLIC),
  AC_CHOICE (AcPlace, type, N_ ("Type"), ac_place_choices, AC_PUBLIC),
  AC_BOOL (AcPlace, river, N_ ("On a river"), AC_PUBLIC),
  { NULL },
};

const AcKind ac_place_kind = { "place", AC_SEEN_BY_ALL, AC_RECORD (AcPlace, place_fields) };

static const AcField side_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcSide, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_CHOICE (AcSide, colour, N_ ("Colour"), ac_colour_choices, AC_PUBLIC),
  { NULL },
};

const AcKind ac_side_kind = { "side", AC_SEEN_BY_ALL, AC_RECORD (AcSide, side_fields) };

const AcCampaign *
ac_campaign (const AcWorld *world)
{
  return ac_world_only (world, &ac_campaign_kind);
}

const AcMap *
ac_current_map (const AcWorld *world)
{
  return ac_world_get (world, &ac_map_kind, ac_campaign (world)->entity.map);
}

const char *
ac_side_name (const AcWorld *world, AcId side)
{
  const AcSide *found = ac_world_get (world, &ac_side_kind, side);

  return found ? found->name : "";
}

const AcPlace *
ac_place_near (const AcWorld *world, AcPoint at)
{
  AcId map = ac_campaign (world)->entity.map;
  const AcPlace *nearest = NULL;
  double least = NEAR_METRES;

  AC_EACH_ENTITY (AcPlace, place, world, &ac_place_kind)
    if (place->entity.map == map && ac_point_distance (place->at, at) < least)
      {
        nearest = place;
        least = ac_point_distance (place->at, at);
      }
  return nearest;
}

char *
ac_whereabouts (const AcWorld *world, AcPoint at)
{
  const AcPlace *place = ac_place_near (world, at);
  if (place)
    return g_strdup (place->name);

  AcLattice lattice = ac_map_lattice (world, ac_campaign (world)->entity.map);
  char *cell = ac_lattice_whereabouts (&lattice, ac_vec (at));
  if (cell)
    return cell;

  g_autofree char *reference = ac_ground_reference (&ac_current_map (world)->ground, ac_vec (at));
  return ac_message (N_ ("grid %s"), reference);
}

guint32
ac_colour_rgb (AcColour colour)
{
  static const guint32 rgb[AC_N_COLOURS] = { 0x1a4f9c, 0xb01c2e, 0x1e7145, 0xc25a00, 0x6f3799, 0x74502e, 0x2b2b30 };

  return rgb[colour];
}
