/* A point in words, by the nearest named place. */
#include "rules/piquet/roads/network.h"

#include <math.h>

static char *
way_from (const AcPqNode *place, AcPoint at)
{
  g_autofree char *distance = ac_message_distance ((int) ac_point_distance (place->at, at));
  long way = lround (ac_pq_bearing (place->at, at) / 45) % 8;

  return ac_message (way == 0   ? N_ ("%s north of %s")
                     : way == 1 ? N_ ("%s north-east of %s")
                     : way == 2 ? N_ ("%s east of %s")
                     : way == 3 ? N_ ("%s south-east of %s")
                     : way == 4 ? N_ ("%s south of %s")
                     : way == 5 ? N_ ("%s south-west of %s")
                     : way == 6 ? N_ ("%s west of %s")
                                : N_ ("%s north-west of %s"),
                     distance, place->name);
}

char *
ac_pq_whereabouts (const AcWorld *world, AcPoint at)
{
  const AcPqNetwork *network = ac_pq_network (world);
  const AcPqNode *here = ac_pq_node (network, ac_pq_node_at (network, at));
  const AcPqNode *named = NULL;

  AC_EACH (AcPqNode, node, network->nodes)
    if (ac_has_text (node->name) && (!named || ac_point_distance (node->at, at) < ac_point_distance (named->at, at)))
      named = node;
  if (!named)
    return ac_whereabouts (world, at);

  double metres = ac_point_distance (named->at, at);
  if (named != here && here && here->crossing)
    return ac_message (here->crossing == AC_PQ_BRIDGE ? N_ ("the bridge near %s") : N_ ("the crossing near %s"),
                       named->name);
  if (metres <= ac_pq_reach (world))
    return g_strdup (named->name);
  return way_from (named, at);
}
