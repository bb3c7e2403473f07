#include "rules/piquet/roads/graph.h"

#include <math.h>

static GPrivate kept = G_PRIVATE_INIT ((GDestroyNotify) ac_pq_graph_unref);

AcPoint
ac_pq_link_point (const AcPqNetwork *network, const AcPqLink *link, int index)
{
  if (index > 0 && index < ac_pq_link_legs (link))
    return g_array_index (link->bends, AcPoint, index - 1);
  return g_array_index (network->nodes, AcPqNode, index == 0 ? link->from : link->to).at;
}

GArray *
ac_pq_link_points (const AcPqNetwork *network, const AcPqLink *link)
{
  GArray *points = ac_array_new (sizeof (AcPoint), NULL);

  for (int i = 0; i <= ac_pq_link_legs (link); i++)
    *(AcPoint *) ac_array_grow (points) = ac_pq_link_point (network, link, i);
  return points;
}

/* The nearest point of a segment, as a fraction of the way along it. */
static double
foot_on (AcVec at, AcVec from, AcVec to)
{
  AcVec run = { to.x - from.x, to.y - from.y };
  double square = run.x * run.x + run.y * run.y;
  double fraction = square > 0 ? ((at.x - from.x) * run.x + (at.y - from.y) * run.y) / square : 0;

  return CLAMP (fraction, 0, 1);
}

static AcPqSpan
measure (const AcPqNetwork *network, const AcPqLink *link)
{
  AcPoint last = ac_pq_link_point (network, link, 0);
  AcPoint low = last;
  AcPoint high = last;
  double length = 0;

  for (int i = 1; i <= ac_pq_link_legs (link); i++)
    {
      AcPoint next = ac_pq_link_point (network, link, i);

      length += ac_point_distance (last, next);
      low = (AcPoint){ MIN (low.x, next.x), MIN (low.y, next.y) };
      high = (AcPoint){ MAX (high.x, next.x), MAX (high.y, next.y) };
      last = next;
    }
  return (AcPqSpan){ length, { low.x, low.y, high.x - low.x, high.y - low.y } };
}

static AcPoint
end_node_at (const AcPqNetwork *network, bool last)
{
  int count = (int) ac_length (network->nodes);

  return count ? ac_pq_node (network, last ? count - 1 : 0)->at : AC_NOWHERE;
}

static AcPqGraph *
build (const AcPqNetwork *network)
{
  AcPqGraph *graph = g_rc_box_new0 (AcPqGraph);
  int n_nodes = (int) ac_length (network->nodes);
  int n_links = (int) ac_length (network->links);
  g_autofree int *filled = g_new0 (int, n_nodes + 1);

  graph->network = (const AcPqNetwork *) ac_entity_ref (&network->entity);
  graph->first_at = end_node_at (network, false);
  graph->last_at = end_node_at (network, true);
  graph->spans = g_new0 (AcPqSpan, n_links + 1);
  graph->first_end = g_new0 (int, n_nodes + 1);
  graph->ends = g_new0 (int, 2 * n_links + 1);
  AC_EACH (AcPqLink, link, network->links)
    {
      graph->first_end[link->from + 1]++;
      graph->first_end[link->to + 1]++;
    }
  for (int i = 0; i < n_nodes; i++)
    graph->first_end[i + 1] += graph->first_end[i];
  for (int i = 0; i < n_links; i++)
    {
      const AcPqLink *link = ac_pq_link (network, i);

      graph->spans[i] = measure (network, link);
      graph->ends[graph->first_end[link->from] + filled[link->from]++] = 2 * i;
      graph->ends[graph->first_end[link->to] + filled[link->to]++] = 2 * i + 1;
    }
  return graph;
}

AcPqGraph *
ac_pq_graph (const AcPqNetwork *network)
{
  AcPqGraph *graph = g_private_get (&kept);

  if (!graph || graph->network != network || !ac_point_equal (graph->first_at, end_node_at (network, false))
      || !ac_point_equal (graph->last_at, end_node_at (network, true)))
    {
      graph = build (network);
      g_private_replace (&kept, graph);
    }
  return g_rc_box_acquire (graph);
}

static void
clear_graph (gpointer data)
{
  AcPqGraph *graph = data;

  ac_entity_unref ((AcEntity *) graph->network);
  g_free (graph->spans);
  g_free (graph->first_end);
  g_free (graph->ends);
}

void
ac_pq_graph_unref (AcPqGraph *graph)
{
  g_rc_box_release_full (graph, clear_graph);
}

void
ac_pq_graph_forget (void)
{
  g_private_replace (&kept, NULL);
}

static double
square_distance (AcPoint a, AcPoint b)
{
  return ((double) a.x - b.x) * ((double) a.x - b.x) + ((double) a.y - b.y) * ((double) a.y - b.y);
}

bool
ac_pq_is_area (const AcPqNetwork *network, const AcPqNode *node)
{
  return ac_pq_has_hexes (network) ? node->hex : node->town || !node->crossing;
}

static int
nearest_node (const AcPqNetwork *network, AcPoint at, bool areas_only)
{
  int nearest = AC_PQ_NONE;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < ac_length (network->nodes); i++)
    {
      const AcPqNode *node = &g_array_index (network->nodes, AcPqNode, i);
      double square = square_distance (node->at, at);

      if (square < least && (!areas_only || ac_pq_is_area (network, node)))
        {
          nearest = (int) i;
          least = square;
        }
    }
  return nearest;
}

int
ac_pq_area_at (const AcPqNetwork *network, AcPoint at)
{
  return nearest_node (network, at, true);
}

static AcPqSpot
spot_of_node (const AcPqNetwork *network, int node, AcPoint asked)
{
  if (node == AC_PQ_NONE)
    return (AcPqSpot){ asked, AC_PQ_NONE, AC_PQ_NONE, .off = G_MAXDOUBLE };

  AcPoint at = ac_pq_node (network, node)->at;
  return (AcPqSpot){ at, node, AC_PQ_NONE, .off = ac_point_distance (at, asked) };
}

int
ac_pq_node_at (const AcPqNetwork *network, AcPoint at)
{
  AcPqSpot spot = spot_of_node (network, nearest_node (network, at, false), at);

  return spot.off <= AC_PQ_HAIR ? spot.node : AC_PQ_NONE;
}

static void
try_link (const AcPqNetwork *network, int index, AcVec at, AcPqSpot *best)
{
  const AcPqLink *link = ac_pq_link (network, index);
  double along = 0;

  for (int i = 0; i < ac_pq_link_legs (link); i++)
    {
      AcVec from = ac_vec (ac_pq_link_point (network, link, i));
      AcVec to = ac_vec (ac_pq_link_point (network, link, i + 1));
      double fraction = foot_on (at, from, to);
      AcVec foot = ac_vec_between (from, to, fraction);
      double off = ac_vec_distance (foot, at);
      double length = ac_vec_distance (from, to);

      if (off < best->off)
        *best = (AcPqSpot){ ac_vec_round (foot), AC_PQ_NONE, index, along + fraction * length, off };
      along += length;
    }
}

AcPqSpot
ac_pq_snap (const AcPqNetwork *network, AcPoint at)
{
  AcPqSpot best = spot_of_node (network, nearest_node (network, at, false), at);
  if (best.off <= AC_PQ_HAIR)
    return best;

  g_autoptr (AcPqGraph) graph = ac_pq_graph (network);
  for (guint i = 0; i < ac_length (network->links); i++)
    {
      const AcRect *box = &graph->spans[i].bounds;

      if (at.x > box->x - best.off && at.x < box->x + box->width + best.off && at.y > box->y - best.off
          && at.y < box->y + box->height + best.off)
        try_link (network, (int) i, ac_vec (at), &best);
    }
  if (best.link == AC_PQ_NONE)
    return best;
  if (best.along <= AC_PQ_HAIR)
    return spot_of_node (network, ac_pq_link (network, best.link)->from, at);
  if (best.along >= graph->spans[best.link].length - AC_PQ_HAIR)
    return spot_of_node (network, ac_pq_link (network, best.link)->to, at);
  if (best.off <= AC_PQ_HAIR / 2)
    best.at = at;
  return best;
}

double
ac_pq_reach (const AcWorld *world)
{
  const AcGround *ground = &ac_current_map (world)->ground;

  return fmax (MAX (ground->width_px, ground->height_px) * ground->metres_per_pixel / 100, 4 * AC_PQ_HAIR);
}

AcPqSpot
ac_pq_aim (const AcWorld *world, AcPoint at)
{
  const AcPqNetwork *network = ac_pq_network (world);
  AcPqSpot exact = ac_pq_snap (network, at);
  if (exact.off <= AC_PQ_HAIR)
    return exact;

  bool hexes = ac_pq_has_hexes (network);
  AcPqSpot node = spot_of_node (network, nearest_node (network, at, hexes), at);
  return hexes || node.off <= ac_pq_reach (world) ? node : exact;
}

bool
ac_pq_pick (const AcWorld *world, AcPoint *at, GError **error)
{
  const AcPqNetwork *network = ac_pq_network (world);
  if (!ac_pq_has_roads (network))
    return ac_refuse (error, _ ("Groups march by road, and no roads have been traced on this map."));

  AcPqSpot spot = ac_pq_aim (world, *at);
  if (ac_pq_has_hexes (network) && spot.off > ac_point_distance (network->first_hex, network->next_hex))
    return ac_refuse (error, _ ("That point is outside the hexes."));
  if (!ac_pq_has_hexes (network) && spot.off > 3 * ac_pq_reach (world))
    {
      g_autofree char *distance = ac_distance_text (spot.off);
      return ac_refuse (error, _ ("That point is %s off the roads, and groups cannot march across country."), distance);
    }
  *at = spot.at;
  return true;
}
