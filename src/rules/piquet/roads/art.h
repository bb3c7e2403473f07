/* The network as an engraver would have drawn it, on a scene's markings. */
#pragma once

#include "rules/piquet/roads/network.h"
#include "view/map-scene.h"

/* The scene's markings, made if it has none. They are 1000 units along the map's longer side. */
AcDrawing *ac_pq_markings (AcScene *scene);
AcVec ac_pq_on_markings (const AcScene *scene, AcPoint at);

void ac_pq_draw_network (AcScene *scene, const AcView *view);

/* A line of AcPoint, with its corners eased by up to `ease` units. */
void ac_pq_draw_course (AcScene *scene, AcPen pen, const GArray *points, double ease);
void ac_pq_draw_roads (AcScene *scene, const AcPqNetwork *network, AcPen pen);
void ac_pq_draw_hex (AcScene *scene, const AcPqNetwork *network, AcPoint centre, AcPen pen);
void ac_pq_draw_hexes (AcScene *scene, const AcPqNetwork *network);

/* The forage figure of each area, or else its starting stock. */
void ac_pq_draw_yield (AcScene *scene, const AcPqNetwork *network, bool stock);

#define AC_PQ_SEPIA 0x54402aU
#define AC_PQ_PAPER 0xf6eed8U
#define AC_PQ_WATER 0x3f7391U
