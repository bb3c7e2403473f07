/* The referee's commands for laying out a network. */
#pragma once

#include "rules/piquet/roads/survey.h"
#include "umpire/system.h"

#define AC_PQ_YIELD_FIELDS(Type)                                                                                       \
  AC_INT (Type, forage, N_ ("Forage"), 0, 9999, .initial = AC_PQ_USUAL_FORAGE,                                         \
          .help = N_ ("Stands that an area feeds (Stokes)")),                                                          \
      AC_INT (Type, stock, N_ ("Stock"), 0, 999999, .initial = AC_PQ_USUAL_STOCK,                                      \
              .help = N_ ("Supplies that it yields in all (Palmer)"))

typedef struct
{
  GArray *points; /* AcPoint */
  char *name;     /* Of a river. */
  bool bridged;   /* Whether the crossings that it makes are. */
  int join;       /* In metres; 0 for ac_pq_reach. */
} AcPqTraceArgs;

typedef enum
{
  AC_PQ_PLACE_TOWN,
  AC_PQ_PLACE_JUNCTION,
  AC_PQ_PLACE_BRIDGE,
  AC_PQ_PLACE_CROSSING
} AcPqPlaceType;

typedef struct
{
  AcPoint at;
  char *name;
  AcPqPlaceType type;
  AcPqBase base;
  AcId side;
  int forage, stock;
} AcPqPlaceArgs;

typedef struct
{
  GArray *at; /* AcPoint */
  bool everywhere;
  int forage, stock;
} AcPqForageArgs;

typedef enum
{
  AC_PQ_ERASE_NEAREST,
  AC_PQ_ERASE_ROAD,
  AC_PQ_ERASE_RIVER,
  AC_PQ_ERASE_PLACE,
  AC_PQ_ERASE_ALL
} AcPqErasure;

typedef struct
{
  AcPoint at;
  AcPqErasure what;
} AcPqEraseArgs;

extern const AcCommand ac_pq_trace_road, ac_pq_trace_river, ac_pq_set_place, ac_pq_lay_hexes, ac_pq_paint_forage,
    ac_pq_erase, ac_pq_set_drawing, ac_pq_fall_in;

bool ac_pq_check_on_map (const AcWorld *world, AcPoint at, GError **error);

/* The node that piquet.place would change, or AC_PQ_NONE if it would make one. */
int ac_pq_place_node (const AcWorld *world, AcPoint at, bool crossing);

/* Makes a node the town that a core place names, and moves the name to it. */
void ac_pq_make_town (AcWorld *fork, AcPqNode *node, const AcPlace *place);

/* Whether it is a town or a village of the map in use. */
bool ac_pq_is_settlement (const AcWorld *world, const AcPlace *place);

/* How near a crossing must be to a river to serve it. */
double ac_pq_crossing_reach (const AcWorld *world);

/* The corners of the hex about a centre. */
void ac_pq_hex_corners (const AcPqNetwork *network, AcPoint centre, AcVec corners[6]);
