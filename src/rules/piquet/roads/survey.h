/* Changing a network so that it stays a true graph: roads meet at nodes, and so do a road and a river. */
#pragma once

#include "rules/piquet/roads/graph.h"

/* That of the map in use, made if there is none. */
AcPqNetwork *ac_pq_network_edit (AcWorld *fork);

static inline AcPqNode *
ac_pq_node_edit (AcPqNetwork *network, int node)
{
  return &g_array_index (network->nodes, AcPqNode, node);
}

int ac_pq_add_node (AcPqNetwork *network, AcPoint at);
void ac_pq_add_link (AcPqNetwork *network, int from, int to);

/* A node within `join` metres of a point, or else a road that near; or else the point itself, with neither. */
AcPqSpot ac_pq_catch (const AcPqNetwork *network, AcPoint at, double join);

/* The node there, made if need be. */
int ac_pq_node_for (AcPqNetwork *network, AcPoint at, double join);

/* Lays a road through AcPoint, joining whatever it crosses or comes within `join` of. It leaves a node at each bend,
 * for ac_pq_tidy. Gives the metres of new road. */
double ac_pq_lay_road (AcPqNetwork *network, const GArray *points, double join);

/* Puts a crossing wherever a road meets a river and has none. Gives how many it made. */
int ac_pq_find_crossings (AcPqNetwork *network, AcPqCrossing crossing, double join);

/* Drops the nodes that say nothing: one between two links becomes a bend. */
void ac_pq_tidy (AcPqNetwork *network);

/* The index of the river nearest a point, or AC_PQ_NONE; and how far off it is. */
int ac_pq_river_near (const AcPqNetwork *network, AcPoint at, double *off);

/* Of int: the links of the road on which one lies, as far each way as the next node that is more than a crossing. */
GArray *ac_pq_whole_road (const AcPqNetwork *network, int link);
