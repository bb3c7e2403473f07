/* How long a courier takes. */
#include "rules/core/couriers.h"
#include "rules/core/outlook.h"

#include <math.h>

/* A horse at the trot, or a runner and a lift. On a map too big for that, couriers are made fast enough to cross it in
 * this many hours. */
#define USUAL_KMH 10
#define LONGEST_RIDE 48

typedef struct
{
  AcEntity entity;
  double kmh; /* 0 until the referee sets it. */
  int squares;
} Pace;

#define SQUARES_A_TURN 4
#define SQUARES AC_INT (Pace, squares, N_ ("Squares a turn"), 1, 1000, .initial = SQUARES_A_TURN)

static const AcField pace_fields[] = {
  AC_ENTITY_FIELDS,
  AC_NUMBER (Pace, kmh, N_ ("Speed, km/h"), 0, 100000),
  SQUARES,
  { NULL },
};

const AcKind ac_courier_pace_kind = { "courier-pace", AC_SEEN_BY_REFEREE, AC_RECORD (Pace, pace_fields) };

static double
speed_of (const AcWorld *world)
{
  const Pace *pace = ac_world_only (world, &ac_courier_pace_kind);

  return pace && pace->kmh > 0 ? pace->kmh : MAX (USUAL_KMH, ceil (ac_outlook_span (world) / 1000 / LONGEST_RIDE));
}

static int
range_of (const AcWorld *world)
{
  const Pace *pace = ac_world_only (world, &ac_courier_pace_kind);

  return pace ? pace->squares : SQUARES_A_TURN;
}

/* Its first headquarters on the map; or, with none, the middle of its elements. */
static AcPoint
seat_of (const AcWorld *world, const AcPlayer *player)
{
  AcVec sum = { 0 };
  int count = 0;

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (player && ac_unit_is_on_map (world, unit) && ac_player_commands (world, player, unit->entity.id))
      {
        if (unit->symbol == AC_SYMBOL_HEADQUARTERS)
          return unit->at;
        sum = (AcVec){ sum.x + unit->at.x, sum.y + unit->at.y };
        count++;
      }
  return count ? ac_vec_round ((AcVec){ sum.x / count, sum.y / count }) : AC_NOWHERE;
}

int
ac_distance_between_commands (const AcSystem *system, const AcWorld *world, AcId player, AcId other)
{
  AcPoint from = seat_of (world, ac_player (world, player));
  AcPoint to = seat_of (world, ac_player (world, other));

  if (!ac_point_is_set (from) || !ac_point_is_set (to))
    return 0;
  return system->timeless ? system->squares_between (world, from, to)
                          : (int) MIN (round (ac_point_distance (from, to)), AC_MAX_METRES);
}

/* None arrives at once, so the referee always has the chance to step in. */
int
ac_courier_due (const AcSystem *system, const AcWorld *world, const AcCourier *courier)
{
  if (system->timeless)
    return courier->turn + MAX (1, (courier->distance + range_of (world) - 1) / range_of (world));

  double minutes = ceil ((double) courier->distance * AC_HOUR / (speed_of (world) * 1000));
  return (int) MIN (courier->time + MAX (1, minutes), AC_LATEST_TIME);
}

static void
suggest_pace (const AcWorld *world, void *args)
{
  ((Pace *) args)->kmh = speed_of (world);
  ((Pace *) args)->squares = range_of (world);
}

static Pace *
edit_pace (AcUmpire *umpire)
{
  const Pace *old = ac_world_only (umpire->world, &ac_courier_pace_kind);

  ac_log (umpire, N_ ("Changed the couriers’ pace"));
  return old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_courier_pace_kind, AC_NO_ID);
}

static bool
set_speed (AcUmpire *umpire, const void *args, GError **error)
{
  if (umpire->system->timeless)
    return ac_refuse (error, _ ("This campaign has no clock. Its couriers’ pace is set by courier.range."));
  edit_pace (umpire)->kmh = ((const Pace *) args)->kmh;
  return true;
}

static bool
set_range (AcUmpire *umpire, const void *args, GError **error)
{
  if (!umpire->system->timeless)
    return ac_refuse (error, _ ("This campaign has a clock. Its couriers’ pace is set by courier.speed."));
  edit_pace (umpire)->squares = ((const Pace *) args)->squares;
  return true;
}

static const AcField speed_fields[] = {
  AC_NUMBER (Pace, kmh, N_ ("Courier’s speed, km/h"), 0.1, 100000, .initial = USUAL_KMH), { NULL }
};
static const AcField range_fields[] = { SQUARES, { NULL } };

const AcCommand ac_courier_speed = { "courier.speed", N_ ("Couriers"), AC_RECORD (Pace, speed_fields), set_speed,
                                     suggest_pace };
const AcCommand ac_courier_range = { "courier.range", N_ ("Couriers"), AC_RECORD (Pace, range_fields), set_range,
                                     suggest_pace };
