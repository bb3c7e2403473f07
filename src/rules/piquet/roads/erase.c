/* Rubbing out roads, rivers and places. */
#include "rules/piquet/roads/commands.h"

static const AcChoice erasures[] = {
  { "nearest", N_ ("Whatever is there") }, { "road", N_ ("A road") },    { "river", N_ ("A river") },
  { "place", N_ ("A town or base") },      { "all", N_ ("Everything") }, { NULL },
};

static const AcField erase_fields[] = {
  AC_POINT (AcPqEraseArgs, at, N_ ("Position")),
  AC_CHOICE (AcPqEraseArgs, what, N_ ("What"), erasures),
  { NULL },
};

static int
descending (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

static void
erase_road (AcUmpire *umpire, AcPqNetwork *network, int link)
{
  g_autoptr (GArray) road = ac_pq_whole_road (network, link);

  g_array_sort (road, descending);
  AC_EACH (int, index, road)
    ac_records_remove (network->links, &ac_pq_link_record, *index);
  ac_log (umpire, N_ ("Erased a road"));
}

static void
erase_river (AcUmpire *umpire, AcPqNetwork *network, int river)
{
  double reach = ac_pq_crossing_reach (umpire->world);
  double off = 0;

  AC_EACH_MUTABLE (AcPqNode, node, network->nodes)
    if (node->crossing && ac_pq_river_near (network, node->at, &off) == river && off <= reach)
      node->crossing = AC_PQ_NO_CROSSING;
  ac_records_remove (network->rivers, &ac_pq_river_record, river);
  ac_pq_find_crossings (network, AC_PQ_BRIDGE, reach);
  ac_log (umpire, N_ ("Erased a river"));
}

static void
erase_place (AcUmpire *umpire, AcPqNode *node)
{
  AcId place = node->place;

  if (ac_has_text (node->name))
    ac_log (umpire, N_ ("Erased %s"), node->name);
  else
    ac_log (umpire, N_ ("Erased a base"));
  ac_set_text (&node->name, "");
  *node = (AcPqNode){ node->at,
                      node->name,
                      .hex = node->hex,
                      .crossing = node->crossing,
                      .forage = node->hex ? node->forage : AC_PQ_USUAL_FORAGE,
                      .stock = node->hex ? node->stock : AC_PQ_USUAL_STOCK };
  if (place)
    ac_world_delete (umpire->world, place);
}

static bool
erase_at (AcUmpire *umpire, AcPqNetwork *network, const AcPqEraseArgs *args)
{
  double reach = ac_pq_reach (umpire->world);
  double river_off = 0;
  int river = ac_pq_river_near (network, args->at, &river_off);
  AcPqSpot road = ac_pq_snap (network, args->at);
  int node = ac_pq_catch (network, args->at, reach).node;
  bool any = args->what == AC_PQ_ERASE_NEAREST;
  bool on_road = (any || args->what == AC_PQ_ERASE_ROAD) && road.link != AC_PQ_NONE && road.off <= 2 * reach;
  bool on_river = (any || args->what == AC_PQ_ERASE_RIVER) && river_off <= 2 * reach;

  if ((any || args->what == AC_PQ_ERASE_PLACE) && node != AC_PQ_NONE
      && (ac_has_text (ac_pq_node (network, node)->name) || ac_pq_node (network, node)->base))
    erase_place (umpire, ac_pq_node_edit (network, node));
  else if (on_river && (!on_road || river_off < road.off || ac_pq_has_hexes (network)))
    erase_river (umpire, network, river);
  else if (on_road)
    erase_road (umpire, network, road.link);
  else
    return false;
  ac_pq_tidy (network);
  return true;
}

static bool
erase (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqEraseArgs *args = data;
  AcPqNetwork *network = ac_pq_network_edit (umpire->world);

  if (args->what == AC_PQ_ERASE_ALL)
    {
      ac_world_delete (umpire->world, network->entity.id);
      ac_log (umpire, N_ ("Erased all roads, rivers and hexes"));
      return true;
    }
  return ac_pq_check_on_map (umpire->world, args->at, error)
         && (erase_at (umpire, network, args)
             || ac_refuse (error, _ ("There is nothing to erase there. Point along a road or a river, or at a town.")));
}

const AcCommand ac_pq_erase = { "piquet.erase", N_ ("Erase from the Map"), AC_RECORD (AcPqEraseArgs, erase_fields),
                                erase };
