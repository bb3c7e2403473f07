/* The roads of a map, as a graph of nodes and links. Hexes are the same graph, with a node at each centre. A group's
 * position is its unit's point, which lies on a link or at a node.
 *
 * Nodes and links go by their index, which changes when the referee edits the roads: store a node's point instead. */
#pragma once

#include "model/campaign.h"

#define AC_PQ_NONE (-1)

/* Points are whole metres, so one that is this near a road or a node is on it. */
#define AC_PQ_HAIR 1.5

/* House figures for open country, until the referee paints others. */
#define AC_PQ_USUAL_FORAGE 16
#define AC_PQ_USUAL_STOCK 60

typedef enum
{
  AC_PQ_NO_CROSSING,
  AC_PQ_BRIDGE,
  AC_PQ_UNBRIDGED
} AcPqCrossing;

typedef enum
{
  AC_PQ_NO_BASE,
  AC_PQ_SUPPLY_POINT,
  AC_PQ_DEPOT
} AcPqBase;

typedef struct
{
  AcPoint at;
  char *name; /* May be empty, unless it is a town. */
  bool town;
  AcId place; /* The core place that bears its name. */
  bool hex;   /* It is the centre of one. */
  AcPqCrossing crossing;
  AcPqBase base;
  AcId side;  /* Whose base it is. */
  int forage; /* The stands that the area about it feeds. */
  int stock;  /* All that the area can yield to foragers, before any is taken. */
} AcPqNode;

typedef struct
{
  int from, to;
  GArray *bends; /* AcPoint */
} AcPqLink;

typedef struct
{
  char *name;
  GArray *points; /* AcPoint */
} AcPqRiver;

typedef struct
{
  AcEntity entity;
  GArray *nodes;               /* AcPqNode */
  GArray *links;               /* AcPqLink */
  GArray *rivers;              /* AcPqRiver */
  AcPoint first_hex, next_hex; /* Two neighbouring centres, which give the size and the slant; or nowhere. */
  bool marks_only;             /* The picture shows its own roads and rivers. */
} AcPqNetwork;

extern const AcKind ac_pq_network_kind;
extern const AcRecord ac_pq_node_record, ac_pq_link_record, ac_pq_river_record;
extern const AcChoice ac_pq_crossing_choices[], ac_pq_base_choices[];

/* That of the map in use. It is never NULL, but may be empty. */
const AcPqNetwork *ac_pq_network (const AcWorld *world);
bool ac_pq_has_roads (const AcPqNetwork *network);
bool ac_pq_has_hexes (const AcPqNetwork *network);

/* NULL for AC_PQ_NONE. */
const AcPqNode *ac_pq_node (const AcPqNetwork *network, int node);

/* The node that stands at a point, or AC_PQ_NONE. */
int ac_pq_node_at (const AcPqNetwork *network, AcPoint at);

/* Whether a node has forage and stock: a hex, or on roads whatever is more than a river crossing. */
bool ac_pq_is_area (const AcPqNetwork *network, const AcPqNode *node);

/* The hex that a point is in; on roads, the nearest node that is more than a river crossing. Or AC_PQ_NONE. */
int ac_pq_area_at (const AcPqNetwork *network, AcPoint at);

/* A message: "Marenburg", "the bridge near Marenburg", "4.0 km north of Marenburg", or a grid reference. */
char *ac_pq_whereabouts (const AcWorld *world, AcPoint at);

/* A point of the network. It has a `node`, or else a `link`; or neither, if the network is empty. */
typedef struct
{
  AcPoint at;
  int node;
  int link;
  double along; /* Metres from the link's `from`. */
  double off;   /* How far away the point that was asked about lies. */
} AcPqSpot;

/* The nearest. */
AcPqSpot ac_pq_snap (const AcPqNetwork *network, AcPoint at);

/* What a person means by a point: itself if it is on a road, or its hex, or a node close by, or the nearest road. */
AcPqSpot ac_pq_aim (const AcWorld *world, AcPoint at);

/* The same in place, but refusing with the reason a point that is well off the roads. */
bool ac_pq_pick (const AcWorld *world, AcPoint *at, GError **error);

/* In metres: things that are traced or clicked this near each other are meant to meet. It goes by the map's size. */
double ac_pq_reach (const AcWorld *world);

/* All or part of one link, in the direction of travel. */
typedef struct
{
  int link;
  int from, to;      /* Nodes; AC_PQ_NONE where a path starts or ends within the link. */
  double start, end; /* As AcPqSpot.along. */
} AcPqStretch;

/* Whether a spot lies on it: at its far end or before, but not at its very start. */
bool ac_pq_stretch_holds (const AcPqStretch *stretch, const AcPqSpot *spot);

/* Gives true to bar a stretch. To bar a node, bar each stretch whose `to` it is. */
typedef bool (*AcPqBar) (const AcPqStretch *stretch, gpointer data);

typedef struct
{
  AcPoint at;
  int node;      /* AC_PQ_NONE at a bend, or within a link. */
  double metres; /* From the start. */
  int waypoints; /* How many of `via` have been reached, here or before. */
} AcPqStep;

/* The shortest way, as AcPqStep from `from` to `to` inclusive, with every bend; NULL if there is none. All of the
 * points are snapped first. `via` holds AcPoint. It and `bar` may be NULL. */
GArray *ac_pq_path (const AcPqNetwork *network, AcPoint from, const GArray *via, AcPoint to, AcPqBar bar,
                    gpointer data);
double ac_pq_path_length (const GArray *path);

/* The point that far along, or the end. */
AcPoint ac_pq_path_point (const GArray *path, double metres);

/* In metres; negative if there is no way. */
double ac_pq_distance (const AcPqNetwork *network, AcPoint from, AcPoint to, AcPqBar bar, gpointer data);

/* The same to every node at once, as a double for each. */
GArray *ac_pq_distances (const AcPqNetwork *network, AcPoint from, AcPqBar bar, gpointer data);

/* Of int: the nodes that are within a quarter of that far by road, or else the one that comes closest to it. The node
 * at `from` is never among them. */
GArray *ac_pq_nodes_about (const AcPqNetwork *network, AcPoint from, double metres);

typedef struct
{
  int link;
  int node;       /* At its other end. */
  double metres;  /* To there. */
  double bearing; /* Of its first leg. */
  AcPoint by;     /* Halfway along: a waypoint that makes a path take this exit. */
} AcPqExit;

/* Of AcPqExit. A junction has three or more. */
GArray *ac_pq_exits (const AcPqNetwork *network, int node);

/* Degrees clockwise from north, from 0 up to 360. */
double ac_pq_bearing (AcPoint from, AcPoint to);

/* From one bearing to another, from -180 to 180: negative is to the left. */
double ac_pq_veer (double heading, double bearing);
