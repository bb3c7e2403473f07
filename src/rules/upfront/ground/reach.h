/* Where a group can still get to with its moves, and the cheapest way there. */
#pragma once

#include "rules/upfront/ground/moves.h"

/* A hex that can be reached. */
typedef struct AcUfWay AcUfWay;
struct AcUfWay
{
  AcUfPace pace;
  AcUfStride stride;
  const AcUfWay *from; /* NULL for the first hex. */
};

/* Of AcUfWay, the cheapest first, and no more than `most`. They go on from the end of `paces`, which may be NULL. */
GPtrArray *ac_uf_reach (AcUfBoard *board, const AcUfGroup *group, bool esb, const GArray *paces, guint most);

/* NULL if the hex is out of reach. */
const AcUfWay *ac_uf_way_to (const GPtrArray *reach, AcCell hex);

/* Gives a form the whole reach of a group, with and without ESB. `cards` are those of an AcReach, or NULL. */
void ac_uf_offer_reach (const AcWorld *world, const AcUfGroup *group, const GArray *cards, AcChoices *choices);

/* Adds the middle of each of its hexes to an array of AcPoint. */
void ac_uf_way_trace (const AcUfBoard *board, const AcUfWay *way, GArray *points);
