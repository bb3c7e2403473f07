/* What is worked out from a network's points, and kept while that network is the one being asked about. */
#pragma once

#include "rules/piquet/roads/network.h"

typedef struct
{
  double length;
  AcRect bounds;
} AcPqSpan;

typedef struct
{
  const AcPqNetwork *network;
  AcPoint first_at, last_at; /* Of its nodes, to tell when the map has been laid anew. */
  AcPqSpan *spans;           /* One for each link. */
  int *first_end;            /* For each node and one more: where its part of `ends` begins. */
  int *ends;                 /* Twice a link's index, plus one for its `to` end. */
} AcPqGraph;

AcPqGraph *ac_pq_graph (const AcPqNetwork *network);
void ac_pq_graph_unref (AcPqGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPqGraph, ac_pq_graph_unref)

/* Call it after changing a network's nodes or links in place. */
void ac_pq_graph_forget (void);

static inline AcPqLink *
ac_pq_link (const AcPqNetwork *network, int link)
{
  return &g_array_index (network->links, AcPqLink, link);
}

static inline int
ac_pq_link_legs (const AcPqLink *link)
{
  return (int) ac_length (link->bends) + 1;
}

/* Point 0 is its `from`, then come its bends, and last its `to`. */
AcPoint ac_pq_link_point (const AcPqNetwork *network, const AcPqLink *link, int index);

/* Of AcPoint: all of those. */
GArray *ac_pq_link_points (const AcPqNetwork *network, const AcPqLink *link);
