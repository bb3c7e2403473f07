/* Stokes's hex map: a node at each centre, linked to its six neighbours. */
#include "rules/piquet/roads/commands.h"

#include <math.h>

#define MOST_HEXES 2000
#define USUAL_HEXES_ACROSS 14
#define ROW_PITCH 0.8660254037844386

typedef enum
{
  POINTS_UP,
  FLAT_TOPS
} Orientation;

typedef struct
{
  double km;
  Orientation orientation;
  int forage, stock;
  bool replace;
} HexArgs;

static const AcChoice orientations[] = { { "pointy", N_ ("Points up") }, { "flat", N_ ("Flat tops") }, { NULL } };

static const AcField hex_fields[] = {
  AC_NUMBER (HexArgs, km, N_ ("Hex size, km"), 0.05, 9999, .initial = 6, .help = N_ ("From one centre to the next")),
  AC_CHOICE (HexArgs, orientation, N_ ("Orientation"), orientations),
  AC_PQ_YIELD_FIELDS (HexArgs),
  AC_BOOL (HexArgs, replace, N_ ("Replace the roads or hexes"), .help = N_ ("Towns, bases and rivers stay")),
  { NULL },
};

void
ac_pq_hex_corners (const AcPqNetwork *network, AcPoint centre, AcVec corners[6])
{
  double radius = ac_point_distance (network->first_hex, network->next_hex) / 2 / ROW_PITCH;
  double slant = ac_pq_bearing (network->first_hex, network->next_hex) * G_PI / 180;

  for (int i = 0; i < 6; i++)
    corners[i] = (AcVec){ centre.x + radius * sin (slant + (2 * i + 1) * G_PI / 6),
                          centre.y - radius * cos (slant + (2 * i + 1) * G_PI / 6) };
}

/* Every other row is set in by half a hex. With flat tops, the rows run down the map. */
static void
lay (AcPqNetwork *network, const HexArgs *args, int across, int rows)
{
  double size = args->km * 1000;

  for (int i = 0; i < across * rows; i++)
    {
      int row = i / across;
      int column = i % across;
      int slant = row % 2 ? 1 : -1;
      AcVec at = { (column + 0.5 + 0.5 * (row % 2)) * size, (0.5 + row * ROW_PITCH) * size };
      AcPqNode *node = ac_pq_node_edit (
          network,
          ac_pq_add_node (network, ac_vec_round (args->orientation == FLAT_TOPS ? (AcVec){ at.y, at.x } : at)));

      node->hex = true;
      node->forage = args->forage;
      node->stock = args->stock;
      if (column > 0)
        ac_pq_add_link (network, i - 1, i);
      if (row > 0)
        ac_pq_add_link (network, i - across, i);
      if (row > 0 && column + slant >= 0 && column + slant < across)
        ac_pq_add_link (network, i - across + slant, i);
    }
  network->first_hex = ac_pq_node (network, 0)->at;
  network->next_hex = ac_pq_node (network, 1)->at;
}

/* Each town and base goes to the middle of its hex, unless another is there. */
static void
resettle (AcWorld *fork, AcPqNetwork *network, const GArray *old_nodes)
{
  AC_EACH (AcPqNode, old, old_nodes)
    if (old->base)
      {
        AcPqNode *hex = ac_pq_node_edit (network, ac_pq_area_at (network, old->at));

        hex->base = old->base;
        hex->side = old->side;
      }
  AC_EACH_ENTITY (AcPlace, place, fork, &ac_place_kind)
    if (ac_pq_is_settlement (fork, place))
      {
        AcPqNode *hex = ac_pq_node_edit (network, ac_pq_area_at (network, place->at));

        if (!hex->town)
          ac_pq_make_town (fork, hex, place);
      }
}

static void
suggest_hexes (const AcWorld *world, void *args)
{
  double km = ac_ground_extent (&ac_current_map (world)->ground).x / USUAL_HEXES_ACROSS / 1000;

  ((HexArgs *) args)->km = km > 2 ? round (km) : fmax (round (km * 10) / 10, 0.1);
}

static bool
lay_hexes (AcUmpire *umpire, const void *data, GError **error)
{
  const HexArgs *args = data;
  AcVec extent = ac_ground_extent (&ac_current_map (umpire->world)->ground);
  bool flat = args->orientation == FLAT_TOPS;
  double across = ceil ((flat ? extent.y : extent.x) / (args->km * 1000) - 1);
  double rows = ceil (((flat ? extent.x : extent.y) / (args->km * 1000) - 0.5) / ROW_PITCH);

  if (ac_pq_has_roads (ac_pq_network (umpire->world)) && !args->replace)
    return ac_refuse (error, _ ("This map has roads or hexes already. Choose to replace them."));
  if (across < 2 || rows < 2)
    return ac_refuse (error, _ ("Hexes that size are too big for this map."));
  if (across * rows > MOST_HEXES)
    return ac_refuse (error, _ ("That would make %.0f hexes, and the most is %d. Make them bigger."), across * rows,
                      MOST_HEXES);

  AcPqNetwork *network = ac_pq_network_edit (umpire->world);
  const AcField *nodes = ac_record_field (&ac_pq_network_kind.record, "nodes");
  GArray *old_nodes = network->nodes;

  ac_value_init (nodes, &network->nodes);
  while (network->links->len > 0)
    ac_records_remove (network->links, &ac_pq_link_record, network->links->len - 1);
  lay (network, args, (int) across, (int) rows);
  resettle (umpire->world, network, old_nodes);
  ac_value_clear (nodes, &old_nodes);
  ac_pq_find_crossings (network, AC_PQ_UNBRIDGED, ac_pq_crossing_reach (umpire->world));

  g_autofree char *size = ac_message_distance ((int) (args->km * 1000));
  ac_log (umpire, N_ ("Laid %d hexes, each %s across"), (int) (across * rows), size);
  return true;
}

const AcCommand ac_pq_lay_hexes = { "piquet.hexes", N_ ("Lay Hexes"), AC_RECORD (HexArgs, hex_fields), lay_hexes,
                                    suggest_hexes };
