/* Keeping a network free of nodes that mean nothing. */
#include "rules/piquet/roads/survey.h"

static bool
says_nothing_but_river (const AcPqNode *node)
{
  return !node->town && !node->hex && !node->base && node->forage == AC_PQ_USUAL_FORAGE
         && node->stock == AC_PQ_USUAL_STOCK;
}

/* How many ends of links are at a node, and the links of the first two. */
static int
links_at (const AcPqNetwork *network, int node, int links[2])
{
  int count = 0;

  for (int end = 0; end < 2 * (int) network->links->len; end++)
    if ((end % 2 ? ac_pq_link (network, end / 2)->to : ac_pq_link (network, end / 2)->from) == node && ++count <= 2)
      links[count - 1] = end / 2;
  return count;
}

static int
far_end (const AcPqLink *link, int node)
{
  return link->from == node ? link->to : link->from;
}

static void
add_bends (GArray *bends, const AcPqLink *link, bool forwards)
{
  for (guint i = 0; i < link->bends->len; i++)
    g_array_append_val (bends, g_array_index (link->bends, AcPoint, forwards ? i : link->bends->len - 1 - i));
}

/* False if that would leave a link with both ends at one node. */
static bool
splice (AcPqNetwork *network, int node, const int links[2])
{
  AcPqLink *first = ac_pq_link (network, links[0]);
  const AcPqLink *second = ac_pq_link (network, links[1]);

  if (far_end (first, node) == far_end (second, node))
    return false;

  GArray *bends = ac_array_new (sizeof (AcPoint), NULL);
  add_bends (bends, first, first->to == node);
  g_array_append_val (bends, ac_pq_node (network, node)->at);
  add_bends (bends, second, second->from == node);
  g_array_unref (first->bends);
  *first = (AcPqLink){ far_end (first, node), far_end (second, node), bends };
  ac_records_remove (network->links, &ac_pq_link_record, links[1]);
  return true;
}

void
ac_pq_tidy (AcPqNetwork *network)
{
  for (int i = (int) network->nodes->len - 1; i >= 0; i--)
    {
      const AcPqNode *node = ac_pq_node (network, i);
      if (!says_nothing_but_river (node))
        continue;

      int links[2] = { 0 };
      int count = links_at (network, i, links);
      if (count > 0 && (count != 2 || node->crossing || ac_has_text (node->name) || !splice (network, i, links)))
        continue;
      ac_records_remove (network->nodes, &ac_pq_node_record, i);
      AC_EACH_MUTABLE (AcPqLink, link, network->links)
        {
          link->from -= link->from > i;
          link->to -= link->to > i;
        }
    }
  ac_pq_graph_forget ();
}

GArray *
ac_pq_whole_road (const AcPqNetwork *network, int link)
{
  GArray *road = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (road, link);
  for (int way = 0; way < 2; way++)
    {
      int node = way ? ac_pq_link (network, link)->to : ac_pq_link (network, link)->from;
      int links[2] = { 0 };

      for (int last = link; ac_pq_node (network, node)->crossing && says_nothing_but_river (ac_pq_node (network, node))
                            && links_at (network, node, links) == 2;
           node = far_end (ac_pq_link (network, last), node))
        {
          last = links[links[0] == last];
          if (last == link)
            return road;
          g_array_append_val (road, last);
        }
    }
  return road;
}
