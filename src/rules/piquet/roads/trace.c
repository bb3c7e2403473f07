/* Tracing roads and rivers. */
#include "rules/piquet/roads/commands.h"

#include <math.h>

#define MOST_POINTS 500

#define POINTS AC_POINTS (AcPqTraceArgs, points, N_ ("Points"), AC_REQUIRED)
#define BRIDGED                                                                                                        \
  AC_BOOL (AcPqTraceArgs, bridged, N_ ("Bridge its crossings"), .help = N_ ("Each can be changed afterwards"))

static const AcField road_fields[] = {
  POINTS,
  BRIDGED,
  AC_INT (AcPqTraceArgs, join, N_ ("Join within, metres"), 0, 1000000, .unlisted = true,
          .help = N_ ("0 for a hundredth of the map")),
  { NULL },
};

static const AcField river_fields[] = { POINTS, AC_TEXT (AcPqTraceArgs, name, N_ ("Name")), BRIDGED, { NULL } };

bool
ac_pq_check_on_map (const AcWorld *world, AcPoint at, GError **error)
{
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);
  double margin = 3 * ac_pq_reach (world);

  if (!ac_point_is_set (at))
    return ac_refuse (error, _ ("Give a point on the map."));
  if (at.x < -margin || at.y < -margin || at.x > extent.x + margin || at.y > extent.y + margin)
    return ac_refuse (error, _ ("The point %d,%d is off the map, which is %.0f by %.0f metres."), at.x, at.y, extent.x,
                      extent.y);
  return true;
}

static bool
check_line (const AcWorld *world, const GArray *points, GError **error)
{
  if (points->len < 2 || ac_route_length (g_array_index (points, AcPoint, 0), points) == 0)
    return ac_refuse (error, _ ("A line needs at least two different points."));
  if (points->len > MOST_POINTS)
    return ac_refuse (error, _ ("A line can have at most %d points. Trace it in parts."), MOST_POINTS);
  AC_EACH (AcPoint, point, points)
    if (!ac_pq_check_on_map (world, *point, error))
      return false;
  return true;
}

double
ac_pq_crossing_reach (const AcWorld *world)
{
  const AcPqNetwork *network = ac_pq_network (world);

  return ac_pq_has_hexes (network) ? ac_point_distance (network->first_hex, network->next_hex) / 8
                                   : ac_pq_reach (world);
}

static void
cross_rivers (AcUmpire *umpire, AcPqNetwork *network, bool bridged)
{
  int made =
      ac_pq_find_crossings (network, bridged ? AC_PQ_BRIDGE : AC_PQ_UNBRIDGED, ac_pq_crossing_reach (umpire->world));

  if (made > 0)
    ac_umpire_take_detail (
        umpire, bridged
                    ? ac_message_count (AC_PLURAL ("%d new bridge", "%d new bridges"), made)
                    : ac_message_count (AC_PLURAL ("%d crossing with no bridge", "%d crossings with no bridge"), made))
        ->aside = true;
}

/* A name that is on the map already becomes a town when a road is traced through it. */
static void
take_in_settlements (AcWorld *fork, AcPqNetwork *network, const GArray *points, double join)
{
  AC_EACH_ENTITY (AcPlace, place, fork, &ac_place_kind)
    {
      bool passed = false;

      for (guint i = 1; i < points->len; i++)
        passed |= ac_vec_distance_to_segment (ac_vec (place->at), ac_vec (g_array_index (points, AcPoint, i - 1)),
                                              ac_vec (g_array_index (points, AcPoint, i)))
                  <= join / 2;
      passed |= ac_point_distance (place->at, g_array_index (points, AcPoint, 0)) <= join
                || ac_point_distance (place->at, g_array_index (points, AcPoint, points->len - 1)) <= join;
      if (!passed || !ac_pq_is_settlement (fork, place))
        continue;

      int node = ac_pq_node_for (network, place->at, join / 2);
      if (!ac_pq_node (network, node)->town)
        ac_pq_make_town (fork, ac_pq_node_edit (network, node), place);
    }
}

static void
suggest_trace (const AcWorld *world, void *args)
{
  ((AcPqTraceArgs *) args)->bridged = !ac_pq_has_hexes (ac_pq_network (world));
}

static bool
trace_road (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqTraceArgs *args = data;
  double join = args->join > 0 ? fmax (args->join, 4 * AC_PQ_HAIR) : ac_pq_reach (umpire->world);

  if (ac_pq_has_hexes (ac_pq_network (umpire->world)))
    return ac_refuse (error, _ ("This map has hexes, and each is joined to its neighbours already."));
  if (!check_line (umpire->world, args->points, error))
    return false;

  AcPqNetwork *network = ac_pq_network_edit (umpire->world);
  take_in_settlements (umpire->world, network, args->points, join);

  double metres = ac_pq_lay_road (network, args->points, join);
  if (metres == 0)
    return ac_refuse (error, _ ("That adds no road: there is one there already, or it is too short."));
  ac_pq_tidy (network);

  g_autofree char *length = ac_message_distance ((int) fmin (metres, AC_MAX_METRES));
  ac_log (umpire, N_ ("Traced %s of road"), length);
  cross_rivers (umpire, network, args->bridged);
  return true;
}

const AcCommand ac_pq_trace_road = { "piquet.road", N_ ("Trace a Road"), AC_RECORD (AcPqTraceArgs, road_fields),
                                     trace_road,    suggest_trace,       .own_screen = true };

static bool
trace_river (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqTraceArgs *args = data;

  if (!check_line (umpire->world, args->points, error))
    return false;

  AcPqNetwork *network = ac_pq_network_edit (umpire->world);
  AcPqRiver *river = ac_records_add (&network->rivers, &ac_pq_river_record);
  ac_set_text (&river->name, args->name);
  g_array_append_vals (river->points, args->points->data, args->points->len);
  if (ac_has_text (args->name))
    ac_log (umpire, N_ ("Traced the river %s"), args->name);
  else
    ac_log (umpire, N_ ("Traced a river"));
  cross_rivers (umpire, network, args->bridged);
  return true;
}

const AcCommand ac_pq_trace_river = { "piquet.river", N_ ("Trace a River"), AC_RECORD (AcPqTraceArgs, river_fields),
                                      trace_river,    suggest_trace,        .own_screen = true };
