#include "rules/piquet/roads/network.h"

#include <math.h>

#define MOST_NODES 100000

const AcChoice ac_pq_crossing_choices[] = {
  { "none", N_ ("No river") },
  { "bridge", N_ ("Bridge") },
  { "unbridged", N_ ("No bridge") },
  { NULL },
};

const AcChoice ac_pq_base_choices[] = {
  { "none", N_ ("None") },
  { "supply-point", N_ ("Supply point") },
  { "depot", N_ ("Depot") },
  { NULL },
};

static const AcField node_fields[] = {
  AC_POINT (AcPqNode, at, N_ ("Position"), AC_REQUIRED),
  AC_TEXT (AcPqNode, name, N_ ("Name")),
  AC_BOOL (AcPqNode, town, N_ ("Town")),
  AC_REF (AcPqNode, place, N_ ("Place"), "place", .on_delete = AC_ON_DELETE_FORGET),
  AC_BOOL (AcPqNode, hex, N_ ("Hex")),
  AC_CHOICE (AcPqNode, crossing, N_ ("River crossing"), ac_pq_crossing_choices),
  AC_CHOICE (AcPqNode, base, NC_ ("supply", "Base"), ac_pq_base_choices),
  AC_REF (AcPqNode, side, N_ ("Side"), "side", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcPqNode, forage, N_ ("Forage"), 0, 9999, .initial = AC_PQ_USUAL_FORAGE),
  AC_INT (AcPqNode, stock, N_ ("Stock"), 0, 999999, .initial = AC_PQ_USUAL_STOCK),
  { NULL },
};

static const AcField link_fields[] = {
  AC_INT (AcPqLink, from, N_ ("From"), 0, MOST_NODES),
  AC_INT (AcPqLink, to, N_ ("To"), 0, MOST_NODES),
  AC_POINTS (AcPqLink, bends, N_ ("Bends")),
  { NULL },
};

static const AcField river_fields[] = {
  AC_TEXT (AcPqRiver, name, N_ ("Name")),
  AC_POINTS (AcPqRiver, points, N_ ("Course")),
  { NULL },
};

const AcRecord ac_pq_node_record = AC_RECORD (AcPqNode, node_fields);
const AcRecord ac_pq_link_record = AC_RECORD (AcPqLink, link_fields);
const AcRecord ac_pq_river_record = AC_RECORD (AcPqRiver, river_fields);

static const AcField network_fields[] = {
  AC_ENTITY_FIELDS,
  AC_RECORDS (AcPqNetwork, nodes, N_ ("Nodes"), &ac_pq_node_record, AC_PUBLIC),
  AC_RECORDS (AcPqNetwork, links, N_ ("Links"), &ac_pq_link_record, AC_PUBLIC),
  AC_RECORDS (AcPqNetwork, rivers, N_ ("Rivers"), &ac_pq_river_record, AC_PUBLIC),
  AC_POINT (AcPqNetwork, first_hex, N_ ("First hex"), AC_PUBLIC),
  AC_POINT (AcPqNetwork, next_hex, N_ ("Next hex"), AC_PUBLIC),
  AC_BOOL (AcPqNetwork, marks_only, N_ ("Marks only"), AC_PUBLIC),
  { NULL },
};

static bool
check_network (const void *entity, GError **error)
{
  const AcPqNetwork *network = entity;

  AC_EACH (AcPqLink, link, network->links)
    if (link->from < 0 || link->to < 0 || MAX (link->from, link->to) >= (int) ac_length (network->nodes))
      return ac_refuse (error, _ ("A road leads to a place that does not exist."));
  AC_EACH (AcPqRiver, river, network->rivers)
    if (ac_length (river->points) < 2)
      return ac_refuse (error, _ ("A river has no course."));
  return true;
}

const AcKind ac_pq_network_kind = { "piquet.network", AC_SEEN_BY_ALL, AC_RECORD (AcPqNetwork, network_fields),
                                    check_network };

const AcPqNetwork *
ac_pq_network (const AcWorld *world)
{
  static const AcPqNetwork *empty;
  const AcPqNetwork *network =
      ac_world_find (world, &ac_pq_network_kind, offsetof (AcEntity, map), ac_campaign (world)->entity.map);

  if (network)
    return network;
  if (g_once_init_enter (&empty))
    g_once_init_leave (&empty, (const AcPqNetwork *) ac_entity_new (&ac_pq_network_kind, AC_NO_ID));
  return empty;
}

bool
ac_pq_has_roads (const AcPqNetwork *network)
{
  return ac_length (network->links) > 0;
}

bool
ac_pq_has_hexes (const AcPqNetwork *network)
{
  return ac_point_is_set (network->first_hex) && ac_point_is_set (network->next_hex);
}

const AcPqNode *
ac_pq_node (const AcPqNetwork *network, int node)
{
  return node == AC_PQ_NONE ? NULL : &g_array_index (network->nodes, AcPqNode, node);
}

double
ac_pq_bearing (AcPoint from, AcPoint to)
{
  return fmod (atan2 ((double) to.x - from.x, (double) from.y - to.y) * 180 / G_PI + 360, 360);
}

double
ac_pq_veer (double heading, double bearing)
{
  return remainder (bearing - heading, 360);
}
