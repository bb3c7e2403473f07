/* Shortest ways, by Dijkstra's method. */
#include "rules/piquet/roads/graph.h"

#include <math.h>

typedef struct
{
  double metres;
  int node;
} Lead;

typedef struct
{
  double metres; /* G_MAXDOUBLE until it is reached. */
  AcPqStretch by;
} Arrival;

typedef struct
{
  AcPqGraph *graph;
  AcPqBar bar;
  gpointer data;
  AcPqSpot goal;
  Arrival *arrivals; /* One for each node, and a last for a goal that lies within a link. */
  int goal_index;
  Lead *heap;
  int n_leads;
} Search;

static void
search_clear (Search *search)
{
  ac_pq_graph_unref (search->graph);
  g_free (search->arrivals);
  g_free (search->heap);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static void
push (Search *search, Lead lead)
{
  int at = search->n_leads++;

  for (; at > 0 && search->heap[(at - 1) / 2].metres > lead.metres; at = (at - 1) / 2)
    search->heap[at] = search->heap[(at - 1) / 2];
  search->heap[at] = lead;
}

static Lead
pop (Search *search)
{
  Lead *heap = search->heap;
  Lead first = heap[0];
  Lead last = heap[--search->n_leads];
  int at = 0;

  for (int child = 1; child < search->n_leads; at = child, child = 2 * at + 1)
    {
      if (child + 1 < search->n_leads && heap[child + 1].metres < heap[child].metres)
        child++;
      if (heap[child].metres >= last.metres)
        break;
      heap[at] = heap[child];
    }
  heap[at] = last;
  return first;
}

static void
arrive (Search *search, double before, AcPqStretch stretch)
{
  int index = stretch.to == AC_PQ_NONE ? search->goal_index : stretch.to;
  double metres = before + fabs (stretch.end - stretch.start);

  if (metres >= search->arrivals[index].metres || (search->bar && search->bar (&stretch, search->data)))
    return;
  search->arrivals[index] = (Arrival){ metres, stretch };
  push (search, (Lead){ metres, index });
}

/* Goes to one end of a link, and to the goal if that is on the link. */
static void
follow (Search *search, double before, int index, int from, double start, bool forwards)
{
  const AcPqLink *link = ac_pq_link (search->graph->network, index);
  double end = forwards ? search->graph->spans[index].length : 0;

  if (search->goal.link == index)
    arrive (search, before, (AcPqStretch){ index, from, AC_PQ_NONE, start, search->goal.along });
  arrive (search, before, (AcPqStretch){ index, from, forwards ? link->to : link->from, start, end });
}

static Search
explore (const AcPqNetwork *network, AcPqSpot start, AcPqSpot goal, AcPqBar bar, gpointer data)
{
  int n_nodes = (int) ac_length (network->nodes);
  Search search = { ac_pq_graph (network), bar, data, goal, g_new0 (Arrival, n_nodes + 1) };
  const AcPqGraph *graph = search.graph;

  search.goal_index = goal.node == AC_PQ_NONE ? n_nodes : goal.node;
  search.heap = g_new (Lead, 2 * ac_length (network->links) + 8);
  for (int i = 0; i <= n_nodes; i++)
    search.arrivals[i].metres = G_MAXDOUBLE;
  if (start.node != AC_PQ_NONE)
    {
      search.arrivals[start.node] = (Arrival){ 0, { AC_PQ_NONE } };
      push (&search, (Lead){ 0, start.node });
    }
  for (int way = 0; way < 2 && start.link != AC_PQ_NONE; way++)
    follow (&search, 0, start.link, AC_PQ_NONE, start.along, way);
  while (search.n_leads > 0)
    {
      Lead lead = pop (&search);

      if (lead.node == search.goal_index)
        break;
      if (lead.metres > search.arrivals[lead.node].metres)
        continue;
      for (int i = graph->first_end[lead.node]; i < graph->first_end[lead.node + 1]; i++)
        {
          int link = graph->ends[i] / 2;
          bool forwards = graph->ends[i] % 2 == 0;

          follow (&search, lead.metres, link, lead.node, forwards ? 0 : graph->spans[link].length, forwards);
        }
    }
  return search;
}

bool
ac_pq_stretch_holds (const AcPqStretch *stretch, const AcPqSpot *spot)
{
  if (spot->node != AC_PQ_NONE)
    return spot->node == stretch->to;
  if (spot->link != stretch->link)
    return false;

  double beyond = stretch->end >= stretch->start ? spot->along - stretch->start : stretch->start - spot->along;
  return beyond > AC_PQ_HAIR && beyond <= fabs (stretch->end - stretch->start) + AC_PQ_HAIR;
}

static AcPqStep *
last_step (const GArray *path)
{
  return &g_array_index (path, AcPqStep, path->len - 1);
}

static void
add_step (GArray *path, AcPoint at, int node)
{
  const AcPqStep *last = last_step (path);
  AcPqStep step = { at, node, last->metres + ac_point_distance (last->at, at), last->waypoints };

  if (node != last->node || !ac_point_equal (at, last->at))
    g_array_append_val (path, step);
}

static void
add_stretch (GArray *path, const Search *search, const AcPqStretch *stretch)
{
  const AcPqNetwork *network = search->graph->network;
  const AcPqLink *link = ac_pq_link (network, stretch->link);
  bool forwards = stretch->end >= stretch->start;
  int legs = ac_pq_link_legs (link);
  double along = forwards ? 0 : search->graph->spans[stretch->link].length;

  for (int i = 1; i < legs; i++)
    {
      AcPoint bend = ac_pq_link_point (network, link, forwards ? i : legs - i);
      double leg = ac_point_distance (bend, ac_pq_link_point (network, link, forwards ? i - 1 : legs - i + 1));

      along += forwards ? leg : -leg;
      if (along > MIN (stretch->start, stretch->end) && along < MAX (stretch->start, stretch->end))
        add_step (path, bend, AC_PQ_NONE);
    }
  add_step (path, stretch->to == AC_PQ_NONE ? search->goal.at : ac_pq_node (network, stretch->to)->at, stretch->to);
}

static bool
extend (GArray *path, const AcPqNetwork *network, AcPqSpot start, AcPqSpot goal, AcPqBar bar, gpointer data)
{
  g_auto (Search) search = explore (network, start, goal, bar, data);
  g_autoptr (GPtrArray) backwards = g_ptr_array_new ();

  if (search.arrivals[search.goal_index].metres == G_MAXDOUBLE)
    return false;
  for (int at = search.goal_index; at != AC_PQ_NONE && at != start.node; at = search.arrivals[at].by.from)
    g_ptr_array_add (backwards, &search.arrivals[at].by);
  for (guint i = backwards->len; i > 0; i--)
    add_stretch (path, &search, backwards->pdata[i - 1]);
  return true;
}

GArray *
ac_pq_path (const AcPqNetwork *network, AcPoint from, const GArray *via, AcPoint to, AcPqBar bar, gpointer data)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (AcPqStep));
  AcPqSpot start = ac_pq_snap (network, from);
  AcPqStep first = { start.at, start.node };

  g_array_append_val (path, first);
  for (guint i = 0; i <= ac_length (via); i++)
    {
      AcPqSpot goal = ac_pq_snap (network, i < ac_length (via) ? g_array_index (via, AcPoint, i) : to);

      if (!extend (path, network, start, goal, bar, data))
        return NULL;
      last_step (path)->waypoints += i < ac_length (via);
      start = goal;
    }
  return g_steal_pointer (&path);
}

double
ac_pq_path_length (const GArray *path)
{
  return last_step (path)->metres;
}

AcPoint
ac_pq_path_point (const GArray *path, double metres)
{
  const AcPqStep *last = NULL;

  AC_EACH (AcPqStep, step, path)
    {
      if (step->metres >= metres)
        return last ? ac_vec_round (ac_vec_between (ac_vec (last->at), ac_vec (step->at),
                                                    (metres - last->metres) / (step->metres - last->metres)))
                    : step->at;
      last = step;
    }
  return last_step (path)->at;
}

static double
metres_to (const Search *search, int index)
{
  return search->arrivals[index].metres == G_MAXDOUBLE ? -1 : search->arrivals[index].metres;
}

double
ac_pq_distance (const AcPqNetwork *network, AcPoint from, AcPoint to, AcPqBar bar, gpointer data)
{
  g_auto (Search) search = explore (network, ac_pq_snap (network, from), ac_pq_snap (network, to), bar, data);

  return metres_to (&search, search.goal_index);
}

GArray *
ac_pq_distances (const AcPqNetwork *network, AcPoint from, AcPqBar bar, gpointer data)
{
  AcPqSpot nowhere = { .node = AC_PQ_NONE, .link = AC_PQ_NONE };
  g_auto (Search) search = explore (network, ac_pq_snap (network, from), nowhere, bar, data);
  GArray *distances = g_array_sized_new (FALSE, FALSE, sizeof (double), ac_length (network->nodes));

  for (int i = 0; i < search.goal_index; i++)
    {
      double metres = metres_to (&search, i);
      g_array_append_val (distances, metres);
    }
  return distances;
}

GArray *
ac_pq_nodes_about (const AcPqNetwork *network, AcPoint from, double metres)
{
  g_autoptr (GArray) distances = ac_pq_distances (network, from, NULL, NULL);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (int));
  int closest = AC_PQ_NONE;
  double least = G_MAXDOUBLE;

  for (int i = 0; i < (int) distances->len; i++)
    {
      double distance = g_array_index (distances, double, i);
      double miss = fabs (distance - metres);

      if (distance <= 0)
        continue;
      if (miss <= metres / 4)
        g_array_append_val (nodes, i);
      if (miss < least)
        {
          closest = i;
          least = miss;
        }
    }
  if (nodes->len == 0 && closest != AC_PQ_NONE)
    g_array_append_val (nodes, closest);
  return nodes;
}

GArray *
ac_pq_exits (const AcPqNetwork *network, int node)
{
  g_autoptr (AcPqGraph) graph = ac_pq_graph (network);
  GArray *exits = g_array_new (FALSE, FALSE, sizeof (AcPqExit));

  for (int i = graph->first_end[node]; i < graph->first_end[node + 1]; i++)
    {
      const AcPqLink *link = ac_pq_link (network, graph->ends[i] / 2);
      bool forwards = graph->ends[i] % 2 == 0;
      int legs = ac_pq_link_legs (link);
      g_autoptr (GArray) way = ac_array_new (sizeof (AcPqStep), NULL);

      *(AcPqStep *) ac_array_grow (way) = (AcPqStep){ ac_pq_node (network, node)->at, node };
      for (int leg = 1; leg <= legs; leg++)
        add_step (way, ac_pq_link_point (network, link, forwards ? leg : legs - leg), AC_PQ_NONE);

      AcPqExit out = { graph->ends[i] / 2, forwards ? link->to : link->from, ac_pq_path_length (way),
                       ac_pq_bearing (ac_pq_node (network, node)->at, g_array_index (way, AcPqStep, 1).at),
                       ac_pq_path_point (way, ac_pq_path_length (way) / 2) };
      g_array_append_val (exits, out);
    }
  return exits;
}
