#include "rules/piquet/roads/survey.h"

#include <math.h>

/* A new stretch is left out if one beside it is no longer than this many times its length. */
#define AS_DIRECT 1.15

AcPqNetwork *
ac_pq_network_edit (AcWorld *fork)
{
  const AcPqNetwork *old = ac_pq_network (fork);
  AcPqNetwork *network =
      old->entity.id ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_pq_network_kind, AC_NO_ID);

  network->entity.map = ac_campaign (fork)->entity.map;
  ac_pq_graph_forget ();
  return network;
}

int
ac_pq_add_node (AcPqNetwork *network, AcPoint at)
{
  ((AcPqNode *) ac_records_add (&network->nodes, &ac_pq_node_record))->at = at;
  ac_pq_graph_forget ();
  return (int) network->nodes->len - 1;
}

void
ac_pq_add_link (AcPqNetwork *network, int from, int to)
{
  AcPqLink *link = ac_records_add (&network->links, &ac_pq_link_record);

  link->from = from;
  link->to = to;
  ac_pq_graph_forget ();
}

/* The spot's node, made by cutting its link if need be. */
static int
cut_at (AcPqNetwork *network, AcPqSpot spot)
{
  if (spot.node != AC_PQ_NONE)
    return spot.node;

  int node = ac_pq_add_node (network, spot.at);
  ac_pq_add_link (network, node, ac_pq_link (network, spot.link)->to);

  AcPqLink *head = ac_pq_link (network, spot.link);
  AcPqLink *tail = ac_pq_link (network, (int) network->links->len - 1);
  double along = 0;
  guint kept = 0;

  for (int i = 1; i < ac_pq_link_legs (head); i++)
    {
      AcPoint bend = ac_pq_link_point (network, head, i);

      along += ac_point_distance (ac_pq_link_point (network, head, i - 1), bend);
      kept += along < spot.along - AC_PQ_HAIR;
      if (along > spot.along + AC_PQ_HAIR)
        g_array_append_val (tail->bends, bend);
    }
  g_array_set_size (head->bends, kept);
  head->to = node;
  return node;
}

AcPqSpot
ac_pq_catch (const AcPqNetwork *network, AcPoint at, double join)
{
  AcPqSpot best = { at, AC_PQ_NONE, AC_PQ_NONE, .off = join };

  for (int i = 0; i < (int) ac_length (network->nodes); i++)
    if (ac_point_distance (ac_pq_node (network, i)->at, at) <= best.off)
      best = (AcPqSpot){ ac_pq_node (network, i)->at, i, AC_PQ_NONE,
                         .off = ac_point_distance (ac_pq_node (network, i)->at, at) };
  if (best.node != AC_PQ_NONE)
    return best;

  AcPqSpot road = ac_pq_snap (network, at);
  return road.off <= join ? road : best;
}

int
ac_pq_node_for (AcPqNetwork *network, AcPoint at, double join)
{
  AcPqSpot spot = ac_pq_catch (network, at, join);

  return spot.node == AC_PQ_NONE && spot.link == AC_PQ_NONE ? ac_pq_add_node (network, at) : cut_at (network, spot);
}

/* How far along the first segment the second crosses it, as a fraction; or negative. */
static double
meeting (AcVec a, AcVec b, AcVec c, AcVec d)
{
  double skew = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (skew == 0)
    return -1;

  double first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / skew;
  double second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / skew;
  return first <= 1 && second >= 0 && second <= 1 ? first : -1;
}

/* The first spot of a link, beyond `after` metres, at which a segment crosses it. */
static bool
link_meets (const AcPqNetwork *network, int index, AcPoint from, AcPoint to, double after, AcPqSpot *spot)
{
  const AcPqLink *link = ac_pq_link (network, index);
  double along = 0;

  for (int i = 0; i < ac_pq_link_legs (link); i++)
    {
      AcVec a = ac_vec (ac_pq_link_point (network, link, i));
      AcVec b = ac_vec (ac_pq_link_point (network, link, i + 1));
      double fraction = meeting (a, b, ac_vec (from), ac_vec (to));
      double there = along + fraction * ac_vec_distance (a, b);

      if (fraction >= 0 && there > after)
        {
          *spot = (AcPqSpot){ ac_vec_round (ac_vec_between (a, b, fraction)), AC_PQ_NONE, index, there };
          return true;
        }
      along += ac_vec_distance (a, b);
    }
  return false;
}

static bool
is_well_between (AcPoint at, AcPoint from, AcPoint to)
{
  return fmax (ac_point_distance (at, from), ac_point_distance (at, to))
         < ac_point_distance (from, to) - 2 * AC_PQ_HAIR;
}

static int
node_on_the_way (const AcPqNetwork *network, AcPoint from, AcPoint to, double join)
{
  for (int i = 0; i < (int) network->nodes->len; i++)
    {
      AcPoint at = ac_pq_node (network, i)->at;

      if (is_well_between (at, from, to)
          && ac_vec_distance_to_segment (ac_vec (at), ac_vec (from), ac_vec (to)) <= join)
        return i;
    }
  return AC_PQ_NONE;
}

static int
cut_on_the_way (AcPqNetwork *network, AcPoint from, AcPoint to)
{
  for (int i = 0; i < (int) network->links->len; i++)
    for (AcPqSpot spot = { .along = -1 }; link_meets (network, i, from, to, spot.along + 0.5, &spot);)
      if (is_well_between (spot.at, from, to))
        return cut_at (network, spot);
  return AC_PQ_NONE;
}

static bool
is_already_road (const AcPqNetwork *network, AcPoint from, AcPoint to, double join)
{
  AcPoint middle = ac_vec_round (ac_vec_between (ac_vec (from), ac_vec (to), 0.5));
  double by_road = ac_pq_distance (network, from, to, NULL, NULL);

  return by_road >= 0 && by_road <= AS_DIRECT * ac_point_distance (from, to)
         && ac_pq_snap (network, middle).off <= join;
}

/* Links two nodes by way of all that lies between them. */
static double
connect_nodes (AcPqNetwork *network, int start, int end, double join)
{
  g_autoptr (GArray) ahead = g_array_new (FALSE, FALSE, sizeof (int));
  double metres = 0;

  g_array_append_val (ahead, end);
  while (ahead->len > 0)
    {
      int next = g_array_index (ahead, int, ahead->len - 1);
      AcPoint from = ac_pq_node (network, start)->at;
      AcPoint to = ac_pq_node (network, next)->at;
      int between = node_on_the_way (network, from, to, join / 2);
      bool laid = between == AC_PQ_NONE && (start == next || is_already_road (network, from, to, join));

      if (between == AC_PQ_NONE && !laid)
        between = cut_on_the_way (network, from, to);
      if (between != AC_PQ_NONE)
        {
          g_array_append_val (ahead, between);
          continue;
        }
      if (!laid)
        {
          ac_pq_add_link (network, start, next);
          metres += ac_point_distance (from, to);
        }
      start = next;
      g_array_set_size (ahead, ahead->len - 1);
    }
  return metres;
}

double
ac_pq_lay_road (AcPqNetwork *network, const GArray *points, double join)
{
  double metres = 0;
  int last = AC_PQ_NONE;

  for (guint i = 0; i < points->len; i++)
    {
      bool end = i == 0 || i == points->len - 1;
      int node = ac_pq_node_for (network, g_array_index (points, AcPoint, i), end ? join : join / 2);

      if (last != AC_PQ_NONE)
        metres += connect_nodes (network, last, node, join);
      last = node;
    }
  return metres;
}

/* An end of the link serves if it is very near, or fairly near and a crossing already. */
static int
crossing_node (AcPqNetwork *network, AcPqSpot spot, double join)
{
  const AcPqLink *link = ac_pq_link (network, spot.link);
  const int ends[] = { link->from, link->to };

  for (int i = 0; i < 2; i++)
    {
      const AcPqNode *node = ac_pq_node (network, ends[i]);

      if (ac_point_distance (node->at, spot.at) <= fmax (node->crossing ? join : join / 8, 2 * AC_PQ_HAIR))
        return ends[i];
    }
  return cut_at (network, spot);
}

static int
cross_link (AcPqNetwork *network, int link, const GArray *course, AcPqCrossing crossing, double join)
{
  int made = 0;

  for (const AcPoint *from = (const AcPoint *) course->data; from < (const AcPoint *) course->data + course->len - 1;
       from++)
    for (AcPqSpot spot = { .along = -1 }; link_meets (network, link, from[0], from[1], spot.along + 0.5, &spot);)
      {
        int index = crossing_node (network, spot, join);
        AcPqNode *node = ac_pq_node_edit (network, index);

        made += !node->crossing;
        if (!node->crossing)
          node->crossing = crossing;
      }
  return made;
}

int
ac_pq_find_crossings (AcPqNetwork *network, AcPqCrossing crossing, double join)
{
  int made = 0;

  /* What is cut off a link goes to the end of the list, and so has its own turn. */
  for (int i = 0; i < (int) network->links->len; i++)
    AC_EACH (AcPqRiver, river, network->rivers)
      made += cross_link (network, i, river->points, crossing, join);
  return made;
}

int
ac_pq_river_near (const AcPqNetwork *network, AcPoint at, double *off)
{
  int nearest = AC_PQ_NONE;

  *off = G_MAXDOUBLE;
  for (guint river = 0; river < ac_length (network->rivers); river++)
    {
      const GArray *course = g_array_index (network->rivers, AcPqRiver, river).points;

      for (guint i = 1; i < course->len; i++)
        {
          double distance = ac_vec_distance_to_segment (ac_vec (at), ac_vec (g_array_index (course, AcPoint, i - 1)),
                                                        ac_vec (g_array_index (course, AcPoint, i)));
          if (distance < *off)
            {
              nearest = (int) river;
              *off = distance;
            }
        }
    }
  return nearest;
}
