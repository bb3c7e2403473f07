#include "rules/core/geography.h"

#include "base/degrees.h"
#include "rules/core/core.h"

#include <math.h>

#define PROVISIONAL_METRES 20000.0
#define SAME_SHAPE 0.01
#define DEGREES (180 / G_PI)

typedef struct Relaying Relaying;

/* `carry` takes a point from the old map's metres to the new one's. With none, nothing moves. */
struct Relaying
{
  const AcMap *old;
  AcGround ground;
  AcFix fix;
  AcVec (*carry) (const Relaying *relaying, AcVec metres);
  AcVec shift;
};

static AcVec
carry_with_picture (const Relaying *relaying, AcVec metres)
{
  AcVec pixel = ac_ground_to_pixel (&relaying->old->ground, metres);
  double ratio = (double) relaying->ground.width_px / relaying->old->ground.width_px;

  return ac_ground_to_metres (&relaying->ground, (AcVec){ pixel.x * ratio, pixel.y * ratio });
}

static AcVec
carry_by_globe (const Relaying *relaying, AcVec metres)
{
  return ac_globe_to_map (&relaying->fix, &relaying->ground,
                          ac_map_to_globe (&relaying->old->fix, &relaying->old->ground, metres));
}

static AcVec
carry_by_shift (const Relaying *relaying, AcVec metres)
{
  return (AcVec){ metres.x + relaying->shift.x, metres.y + relaying->shift.y };
}

static void
carry_point (const AcField *field, void *value, gpointer data)
{
  const Relaying *relaying = data;
  AcPoint *point = value;

  if (ac_point_is_set (*point))
    *point = ac_vec_round (relaying->carry (relaying, ac_vec (*point)));
}

static AcMap *
relay (AcWorld *fork, Relaying *relaying)
{
  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    if (relaying->carry && entity->map == relaying->old->entity.id)
      ac_record_visit (&entity->kind->record, ac_world_edit (fork, entity), AC_FIELD_POINT, carry_point, relaying);

  AcMap *map = ac_world_edit (fork, relaying->old);
  relaying->ground.picture = map->ground.picture;
  map->ground = relaying->ground;
  map->fix = relaying->fix;
  return map;
}

void
ac_relay_map (AcWorld *fork, AcGround ground)
{
  const AcMap *old = ac_current_map (fork);

  relay (fork, &(Relaying){ old, ground, old->fix, carry_with_picture });
}

static bool
is_placed (const AcFix *fix)
{
  return fix->projection != AC_PROJECTION_NONE;
}

/* The turn that brings the projection's north to the top. */
static double
north_up (const AcFix *fix)
{
  return fmod (360 - atan2 (fix->across_north, fix->across_east) * DEGREES, 360);
}

static void
set_size (AcGround *ground, AcVec metres)
{
  /* A map of the whole world is a five-hundredth wider than a map may be. */
  if (metres.x > AC_MAX_METRES - 1 && metres.x < 1.01 * AC_MAX_METRES)
    metres = (AcVec){ AC_MAX_METRES - 1, metres.y * (AC_MAX_METRES - 1) / metres.x };
  ground->metres_per_pixel = metres.x / ground->width_px;
  ground->stretch = metres.y / ground->height_px / ground->metres_per_pixel - 1;
  if (fabs (ground->stretch) < 1e-9)
    ground->stretch = 0;
}

static AcVec
picture_size (const AcGround *ground)
{
  return (AcVec){ ground->width_px * ground->metres_per_pixel,
                  ground->height_px * ground->metres_per_pixel * (1 + ground->stretch) };
}

/* Sunrise and sunset go by the middle of the map. */
static void
announce_place (AcUmpire *umpire, AcMap *map, const char *heading)
{
  AcLonLat middle = ac_fix_place (&map->fix, (AcVec){ 0.5, 0.5 });
  g_autofree char *where = ac_lon_lat_text (middle);
  g_autofree char *width = ac_message_distance (ac_vec_round (picture_size (&map->ground)).x);

  map->latitude = round (middle.latitude * 1e4) / 1e4;
  map->longitude = round (middle.longitude * 1e4) / 1e4;
  ac_announce (umpire, N_ ("%s: it is %s across, with its middle at %s"), ac_term (heading), width, where);
}

/* Nothing, if the fix is blank. */
static AcVec
size_given (const AcFix *fix)
{
  return is_placed (fix)
             ? ac_fix_size (fix)
             : (AcVec){ hypot (fix->across_east, fix->across_north), hypot (fix->down_east, fix->down_north) };
}

bool
ac_fix_suits_picture (const AcFix *fix, int width_px, int height_px)
{
  AcGround ground = { .width_px = width_px, .height_px = height_px, .rotation = north_up (fix) };

  set_size (&ground, size_given (fix));

  AcVec extent = ac_ground_extent (&ground);
  return (!is_placed (fix) || ac_fix_is_sound (fix)) && extent.x <= AC_MAX_METRES && extent.y <= AC_MAX_METRES
         && ac_record_check (&ac_ground_record, &ground, NULL);
}

bool
ac_is_same_sheet (const AcGround *ground, int width_px, int height_px)
{
  return ac_ground_has_picture (ground)
         && fabs ((double) width_px / height_px * ground->height_px / ground->width_px - 1) <= SAME_SHAPE;
}

static AcVec
part_at (const AcGround *ground, AcVec metres)
{
  AcVec pixel = ac_ground_to_pixel (ground, metres);

  return (AcVec){ pixel.x / ground->width_px, pixel.y / ground->height_px };
}

/* Where a pixel of the new picture falls in the old one's projection. */
static AcVec
projected_by_old (const Relaying *relaying, double x, double y)
{
  const AcFix *fix = &relaying->old->fix;
  AcVec metres = ac_ground_to_metres (&relaying->ground, (AcVec){ x, y });
  AcVec part = part_at (&relaying->old->ground, (AcVec){ metres.x - relaying->shift.x, metres.y - relaying->shift.y });

  return (AcVec){ fix->corner_east + part.x * fix->across_east + part.y * fix->down_east,
                  fix->corner_north + part.x * fix->across_north + part.y * fix->down_north };
}

static AcFix
inherited_fix (const Relaying *relaying)
{
  AcVec corner = projected_by_old (relaying, 0, 0);
  AcVec right = projected_by_old (relaying, relaying->ground.width_px, 0);
  AcVec bottom = projected_by_old (relaying, 0, relaying->ground.height_px);

  return (AcFix){ relaying->old->fix.projection,
                  relaying->old->fix.meridian,
                  corner.x,
                  corner.y,
                  right.x - corner.x,
                  right.y - corner.y,
                  bottom.x - corner.x,
                  bottom.y - corner.y };
}

/* The picture is scaled and turned to fit the campaign, so no distance or bearing changes. */
static bool
match_landmarks (const AcPictureArgs *args, Relaying *relaying, GError **error)
{
  if (ac_length (args->from) != 2 || ac_length (args->to) != 2)
    return ac_refuse (error, _ ("Give two landmarks on the old picture, and the same two on the new one."));

  const AcPoint *from = &g_array_index (args->from, AcPoint, 0);
  const AcPoint *to = &g_array_index (args->to, AcPoint, 0);
  if (ac_point_equal (from[0], from[1]) || ac_point_equal (to[0], to[1]))
    return ac_refuse (error, _ ("The two points are the same. Pick two that are well apart."));

  AcGround *ground = &relaying->ground;
  AcVec first = ac_ground_to_metres (&relaying->old->ground, ac_vec (from[0]));
  AcVec second = ac_ground_to_metres (&relaying->old->ground, ac_vec (from[1]));
  AcVec drawn = { to[1].x - to[0].x, (to[1].y - to[0].y) * (1 + ground->stretch) };
  double turn = atan2 (second.y - first.y, second.x - first.x) - atan2 (drawn.y, drawn.x);

  ground->metres_per_pixel = ac_vec_distance (first, second) / hypot (drawn.x, drawn.y);
  ground->rotation = fmod (turn * DEGREES + 720, 360);

  AcVec landed = ac_ground_to_metres (ground, ac_vec (to[0]));
  relaying->shift = (AcVec){ landed.x - first.x, landed.y - first.y };
  relaying->carry = carry_by_shift;
  relaying->fix = is_placed (&relaying->old->fix) ? inherited_fix (relaying) : (AcFix){ 0 };
  return true;
}

/* Renumbers the grid from the new corner, so that references change by no more than half a kilometre. */
static void
follow_grid (Relaying *relaying)
{
  AcVec middle = ac_ground_to_metres (
      &relaying->old->ground, (AcVec){ relaying->old->ground.width_px / 2.0, relaying->old->ground.height_px / 2.0 });
  AcVec was = ac_ground_to_grid (&relaying->old->ground, middle);
  AcVec is = ac_ground_to_grid (&relaying->ground, relaying->carry (relaying, middle));
  AcPoint km = ac_vec_round ((AcVec){ (was.x - is.x) / 1000, (was.y - is.y) / 1000 });

  relaying->ground.grid_east = ((relaying->ground.grid_east + km.x) % 10000 + 10000) % 10000;
  relaying->ground.grid_north = ((relaying->ground.grid_north + km.y) % 10000 + 10000) % 10000;
}

static bool
covers_any_of (const AcFix *fix, const AcFix *other)
{
  for (int across = 0; across <= 4; across++)
    for (int down = 0; down <= 4; down++)
      {
        AcVec part = ac_fix_part (fix, ac_fix_place (other, (AcVec){ across / 4.0, down / 4.0 }));

        if (fabs (part.x - 0.5) <= 0.5 && fabs (part.y - 0.5) <= 0.5)
          return true;
      }
  return false;
}

static bool
overlap (const AcFix *a, const AcFix *b)
{
  return is_placed (a) && is_placed (b) && (covers_any_of (a, b) || covers_any_of (b, a));
}

static const AcField picture_fields[] = {
  AC_TEXT (AcPictureArgs, picture, N_ ("Picture"), AC_REQUIRED),
  AC_INT (AcPictureArgs, width_px, N_ ("Width"), 1, 1000000, AC_REQUIRED),
  AC_INT (AcPictureArgs, height_px, N_ ("Height"), 1, 1000000, AC_REQUIRED),
  AC_PART (AcPictureArgs, fix, N_ ("Place on the globe"), AcFix, &ac_fix_record),
  AC_POINTS (AcPictureArgs, from, N_ ("Old landmarks"), .help = N_ ("Two, in the old picture’s pixels")),
  AC_POINTS (AcPictureArgs, to, N_ ("New landmarks"), .help = N_ ("The same two, in the new picture’s pixels")),
  AC_BOOL (AcPictureArgs, afresh, N_ ("It is another map"), .help = N_ ("Even if it has the old one’s shape")),
  { NULL },
};

static bool
lay_out (AcUmpire *umpire, const AcPictureArgs *args, Relaying *relaying, GError **error)
{
  const AcMap *old = relaying->old;
  AcGround *ground = &relaying->ground;
  AcVec size = size_given (&args->fix);
  bool measured = is_placed (&args->fix) || size.x > 0 || size.y > 0;

  if (measured && !ac_fix_suits_picture (&args->fix, args->width_px, args->height_px))
    return ac_refuse (error, _ ("That position for the map is not on the Earth."));
  if (!args->afresh && !is_placed (&args->fix) && ac_is_same_sheet (&old->ground, args->width_px, args->height_px)
      && (old->ground.calibrated || !measured))
    {
      set_size (ground, picture_size (&old->ground));
      relaying->fix = old->fix;
      relay (umpire->world, relaying);
      ac_announce (umpire, N_ ("A new scan of the same shape was laid out, and everything kept its place"));
      return true;
    }

  ground->calibrated = measured;
  ground->rotation = measured ? north_up (&args->fix) : 0;
  ground->stretch = 0;
  ground->metres_per_pixel = PROVISIONAL_METRES / MAX (args->width_px, args->height_px);
  if (measured)
    set_size (ground, size);
  if (is_placed (&args->fix))
    relaying->fix = args->fix;

  /* On a blank sheet there is no terrain to follow, so things keep their distances instead. */
  relaying->carry = overlap (&old->fix, &args->fix)        ? carry_by_globe
                    : ac_ground_has_picture (&old->ground) ? carry_with_picture
                                                           : NULL;
  if (relaying->carry == carry_by_globe)
    follow_grid (relaying);

  AcMap *map = relay (umpire->world, relaying);
  if (is_placed (&map->fix))
    announce_place (umpire, map, N_ ("A new map was laid out"));
  else if (measured)
    ac_announce (umpire, N_ ("A new map was laid out. Its file gave a scale, read as metres, but no known projection"));
  else
    ac_announce (umpire, N_ ("A new map was laid out"));
  return true;
}

static bool
lay_by_landmarks (AcUmpire *umpire, const AcPictureArgs *args, Relaying *relaying, GError **error)
{
  if (!match_landmarks (args, relaying, error))
    return false;
  follow_grid (relaying);
  relay (umpire->world, relaying);
  ac_announce (umpire, N_ ("A new scan was matched to the old one, and everything kept its place"));
  return true;
}

static bool
use_picture (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPictureArgs *args = data;
  const AcMap *old = ac_current_map (umpire->world);
  Relaying relaying = { old, old->ground };

  relaying.ground.width_px = args->width_px;
  relaying.ground.height_px = args->height_px;
  if (!(ac_length (args->from) + ac_length (args->to) > 0 ? lay_by_landmarks : lay_out) (umpire, args, &relaying,
                                                                                         error))
    return false;

  AcMap *map = ac_world_edit (umpire->world, ac_current_map (umpire->world));
  ac_set_text (&map->ground.picture, args->picture);
  return true;
}

const AcCommand ac_map_use_picture = { "map.use-picture", N_ ("Use an Imported Picture"),
                                       AC_RECORD (AcPictureArgs, picture_fields), use_picture };

static const AcField locate_fields[] = {
  AC_POINT (AcLocateArgs, from, N_ ("First point"), AC_REQUIRED, .help = N_ ("In the picture’s pixels")),
  AC_TEXT (AcLocateArgs, from_place, N_ ("First latitude and longitude"), AC_REQUIRED),
  AC_POINT (AcLocateArgs, to, N_ ("Second point"), AC_REQUIRED, .help = N_ ("In the picture’s pixels")),
  AC_TEXT (AcLocateArgs, to_place, N_ ("Second latitude and longitude"), AC_REQUIRED),
  AC_BOOL (AcLocateArgs, north_up, N_ ("Turn north to the top")),
  { NULL },
};

static bool
locate (AcUmpire *umpire, const void *data, GError **error)
{
  const AcLocateArgs *args = data;
  const AcMap *old = ac_current_map (umpire->world);
  Relaying relaying = { old, old->ground, .carry = carry_with_picture };
  AcVec pixels = { old->ground.width_px, old->ground.height_px };
  AcVec parts[] = { { args->from.x / pixels.x, args->from.y / pixels.y },
                    { args->to.x / pixels.x, args->to.y / pixels.y } };
  AcLonLat places[2];

  if (!ac_lon_lat_parse (args->from_place, &places[0], error) || !ac_lon_lat_parse (args->to_place, &places[1], error))
    return false;
  if (ac_point_equal (args->from, args->to)
      || (places[0].latitude == places[1].latitude && places[0].longitude == places[1].longitude))
    return ac_refuse (error, _ ("The two points are the same. Pick two that are well apart."));

  relaying.fix = ac_fix_through (picture_size (&old->ground), parts, places);
  if (!ac_fix_is_sound (&relaying.fix))
    return ac_refuse (error,
                      _ ("Those two places would not leave the map on the Earth. Check them against the points."));
  relaying.ground.metres_per_pixel = ac_fix_size (&relaying.fix).x / pixels.x;
  relaying.ground.calibrated = true;
  if (args->north_up)
    relaying.ground.rotation = north_up (&relaying.fix);
  announce_place (umpire, relay (umpire->world, &relaying), N_ ("The map was given its position"));
  return true;
}

const AcCommand ac_map_locate = { "map.locate", N_ ("Set the Position"), AC_RECORD (AcLocateArgs, locate_fields),
                                  locate };
