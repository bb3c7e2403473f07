/* The map's scale, rotation and settings. */
#include "rules/core/core.h"
#include "rules/core/geography.h"

#include <math.h>

#define METRES_IN_A_MILE 1609.344

typedef struct
{
  AcPoint from, to;
  double km, miles;
} CalibrateArgs;

static const AcField calibrate_fields[] = {
  AC_POINT (CalibrateArgs, from, N_ ("First point"), AC_REQUIRED, .help = N_ ("In the picture’s pixels")),
  AC_POINT (CalibrateArgs, to, N_ ("Second point"), AC_REQUIRED, .help = N_ ("In the picture’s pixels")),
  AC_NUMBER (CalibrateArgs, km, N_ ("Kilometres"), 0, 40000),
  AC_NUMBER (CalibrateArgs, miles, N_ ("Miles"), 0, 25000),
  { NULL },
};

static bool
calibrate (AcUmpire *umpire, const void *data, GError **error)
{
  const CalibrateArgs *args = data;
  AcGround ground = ac_current_map (umpire->world)->ground;

  if (ac_point_equal (args->from, args->to))
    return ac_refuse (error, _ ("The two points are the same. Pick two that are well apart."));
  if ((args->km > 0) == (args->miles > 0))
    return ac_refuse (error, _ ("Give a distance above zero, in either km or miles."));

  ground.metres_per_pixel = (args->km * 1000 + args->miles * METRES_IN_A_MILE)
                            / hypot (args->to.x - args->from.x, (args->to.y - args->from.y) * (1 + ground.stretch));
  ground.calibrated = true;
  ac_relay_map (umpire->world, ground);

  g_autofree char *width = ac_message_distance (ac_vec_round (ac_ground_extent (&ground)).x);
  ac_announce (umpire, N_ ("The scale was set: the map is %s across"), width);
  return true;
}

const AcCommand ac_map_calibrate = { "map.calibrate", N_ ("Set the Scale"), AC_RECORD (CalibrateArgs, calibrate_fields),
                                     calibrate };

typedef struct
{
  double degrees;
} RotateArgs;

static const AcField rotate_fields[] = {
  AC_NUMBER (RotateArgs, degrees, N_ ("Degrees clockwise"), -360, 360, AC_REQUIRED,
             .help = N_ ("From where it lies now; negative to turn it the other way")),
  { NULL },
};

static bool
rotate (AcUmpire *umpire, const void *data, GError **error)
{
  AcGround ground = ac_current_map (umpire->world)->ground;

  ground.rotation = fmod (ground.rotation + ((const RotateArgs *) data)->degrees + 720, 360);
  ac_relay_map (umpire->world, ground);
  ac_announce (umpire, N_ ("The map was turned"));
  return true;
}

const AcCommand ac_map_rotate = { "map.rotate", N_ ("Rotate the Map"), AC_RECORD (RotateArgs, rotate_fields), rotate };

typedef struct
{
  double latitude, longitude, summer_time;
  bool grid;
  int grid_east, grid_north;
} MapArgs;

static const AcField map_fields[] = {
  AC_NUMBER (MapArgs, latitude, N_ ("Latitude"), -90, 90, .help = N_ ("Degrees north; negative for south")),
  AC_NUMBER (MapArgs, longitude, N_ ("Longitude"), -180, 180, .help = N_ ("Degrees east; negative for west")),
  AC_NUMBER (MapArgs, summer_time, N_ ("Hours of summer time"), -3, 3,
             .help = N_ ("How far the clocks are put forward")),
  AC_BOOL (MapArgs, grid, N_ ("Kilometre grid")),
  AC_INT (MapArgs, grid_east, N_ ("First easting"), 0, 9999, .help = N_ ("The grid’s number at the left edge")),
  AC_INT (MapArgs, grid_north, N_ ("First northing"), 0, 9999, .help = N_ ("The grid’s number at the bottom edge")),
  { NULL },
};

static void
suggest_map (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_map_edit.args, args, &ac_map_kind.record, ac_current_map (world));
  ac_record_copy_matching (&ac_map_edit.args, args, &ac_ground_record, &ac_current_map (world)->ground);
}

static bool
edit_map (AcUmpire *umpire, const void *args, GError **error)
{
  AcMap *map = ac_world_edit (umpire->world, ac_current_map (umpire->world));

  ac_record_copy_matching (&ac_map_kind.record, map, &ac_map_edit.args, args);
  ac_record_copy_matching (&ac_ground_record, &map->ground, &ac_map_edit.args, args);
  ac_log (umpire, N_ ("Changed the map’s position or grid"));
  return true;
}

const AcCommand ac_map_edit = { "map.edit", N_ ("Position and Grid"), AC_RECORD (MapArgs, map_fields), edit_map,
                                suggest_map };
