/* Hexes, tinted by their forage, and the figures themselves. */
#include "rules/piquet/roads/art.h"
#include "rules/piquet/roads/commands.h"

#include <math.h>

#define BARREN 0xb98546U
#define LUSH 0x5c9444U

static void
corners_of (const AcScene *scene, const AcPqNetwork *network, AcPoint centre, AcVec corners[6])
{
  ac_pq_hex_corners (network, centre, corners);
  for (int i = 0; i < 6; i++)
    corners[i] = ac_pq_on_markings (scene, ac_vec_round (corners[i]));
}

void
ac_pq_draw_hex (AcScene *scene, const AcPqNetwork *network, AcPoint centre, AcPen pen)
{
  AcVec corners[6];

  corners_of (scene, network, centre, corners);
  pen.closed = true;
  ac_draw_path (ac_pq_markings (scene), pen, corners, 6);
}

/* A side that leads nowhere is ruled heavily: the edge of the hexes, or one whose link has been erased. */
static void
rule_closed_sides (AcScene *scene, const AcPqNetwork *network, int node)
{
  g_autoptr (GArray) exits = ac_pq_exits (network, node);
  double slant = ac_pq_bearing (network->first_hex, network->next_hex);
  bool open[6] = { false };
  AcVec corners[6];

  corners_of (scene, network, ac_pq_node (network, node)->at, corners);
  AC_EACH (AcPqExit, way, exits)
    open[(lround (ac_pq_veer (slant, way->bearing) / 60) + 6) % 6] = true;
  for (int i = 0; i < 6; i++)
    if (!open[i])
      ac_draw_line (scene->markings, (AcPen){ .line = AC_SOLID (AC_PQ_SEPIA), .width = 2 }, corners[(i + 5) % 6],
                    corners[i]);
}

/* Browner below the usual figure, and greener above it. */
static AcPaint
tint (int forage)
{
  double plenty = (double) forage / AC_PQ_USUAL_FORAGE - 1;

  return plenty < 0 ? (AcPaint){ BARREN, -0.42 * plenty } : (AcPaint){ LUSH, 0.05 + 0.4 * plenty / (1 + plenty) };
}

void
ac_pq_draw_hexes (AcScene *scene, const AcPqNetwork *network)
{
  AC_EACH (AcPqNode, node, network->nodes)
    if (node->hex)
      ac_pq_draw_hex (scene, network, node->at,
                      (AcPen){ tint (node->forage), { AC_PQ_SEPIA, network->marks_only ? 0 : 0.28 }, 0.9 });
  for (int i = 0; i < (int) network->nodes->len; i++)
    if (ac_pq_node (network, i)->hex)
      rule_closed_sides (scene, network, i);
}

void
ac_pq_draw_yield (AcScene *scene, const AcPqNetwork *network, bool stock)
{
  bool hexes = ac_pq_has_hexes (network);
  double width = hexes ? ac_vec_distance (ac_pq_on_markings (scene, network->first_hex),
                                          ac_pq_on_markings (scene, network->next_hex))
                       : 0;
  AcHand hand = { hexes ? fmin (width / 3.6, 19) : 17, AC_SOLID (0x4d5f2c), 0.5, .serif = true, .italic = true,
                  .halo = { AC_PQ_PAPER, 0.6 } };
  AcVec offset = hexes ? (AcVec){ 0, width * 0.41 } : (AcVec){ -24, 26 };

  AC_EACH (AcPqNode, node, network->nodes)
    if (ac_pq_is_area (network, node))
      {
        AcVec at = ac_pq_on_markings (scene, node->at);

        ac_draw_text (ac_pq_markings (scene), hand, (AcVec){ at.x + offset.x, at.y + offset.y }, "%d",
                      stock ? node->stock : node->forage);
      }
}
