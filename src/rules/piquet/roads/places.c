/* Towns, bridges and bases, and what the country about them yields. */
#include "rules/piquet/roads/commands.h"

#define TOWN_FORAGE (2 * AC_PQ_USUAL_FORAGE)
#define TOWN_STOCK (3 * AC_PQ_USUAL_STOCK)

static const AcChoice place_types[] = {
  { "town", N_ ("Town") },
  { "junction", N_ ("Open country") },
  { "bridge", N_ ("Bridge") },
  { "crossing", N_ ("Unbridged crossing") },
  { NULL },
};

static const AcField place_fields[] = {
  AC_POINT (AcPqPlaceArgs, at, N_ ("Position"), AC_REQUIRED, .unlisted = true),
  AC_TEXT (AcPqPlaceArgs, name, N_ ("Name")),
  AC_CHOICE (AcPqPlaceArgs, type, N_ ("Type"), place_types),
  AC_CHOICE (AcPqPlaceArgs, base, NC_ ("supply", "Base"), ac_pq_base_choices),
  AC_REF (AcPqPlaceArgs, side, N_ ("Whose base"), "side"),
  AC_PQ_YIELD_FIELDS (AcPqPlaceArgs),
  { NULL },
};

bool
ac_pq_is_settlement (const AcWorld *world, const AcPlace *place)
{
  return place->entity.map == ac_campaign (world)->entity.map
         && (place->type == AC_PLACE_TOWN || place->type == AC_PLACE_VILLAGE);
}

static const AcPlace *
settlement_at (const AcWorld *world, AcPoint at)
{
  AC_EACH_ENTITY (AcPlace, place, world, &ac_place_kind)
    if (ac_pq_is_settlement (world, place) && ac_point_distance (place->at, at) <= ac_pq_reach (world))
      return place;
  return NULL;
}

void
ac_pq_make_town (AcWorld *fork, AcPqNode *node, const AcPlace *place)
{
  if (!node->town && !node->hex && node->forage == AC_PQ_USUAL_FORAGE && node->stock == AC_PQ_USUAL_STOCK)
    {
      node->forage = TOWN_FORAGE;
      node->stock = TOWN_STOCK;
    }
  node->town = true;
  node->place = place->entity.id;
  ac_set_text (&node->name, place->name);
  ((AcPlace *) ac_world_edit (fork, place))->at = node->at;
}

static bool
is_on_river (AcPqPlaceType type)
{
  return type == AC_PQ_PLACE_BRIDGE || type == AC_PQ_PLACE_CROSSING;
}

int
ac_pq_place_node (const AcWorld *world, AcPoint at, bool crossing)
{
  const AcPqNetwork *network = ac_pq_network (world);
  double least = 2 * ac_pq_reach (world);
  int node = ac_pq_catch (network, at, ac_pq_reach (world)).node;

  if (!crossing && ac_pq_has_hexes (network))
    return ac_pq_node_at (network, at) == AC_PQ_NONE ? ac_pq_area_at (network, at) : node;
  for (int i = 0; crossing && i < (int) ac_length (network->nodes); i++)
    if (ac_pq_node (network, i)->crossing && ac_point_distance (ac_pq_node (network, i)->at, at) < least)
      {
        node = i;
        least = ac_point_distance (ac_pq_node (network, i)->at, at);
      }
  return node;
}

static void
suggest_place (const AcWorld *world, void *data)
{
  AcPqPlaceArgs *args = data;
  if (!ac_point_is_set (args->at))
    return;

  const AcPqNode *node =
      ac_pq_node (ac_pq_network (world), ac_pq_place_node (world, args->at, is_on_river (args->type)));
  const AcPlace *place = settlement_at (world, args->at);
  bool named = ac_has_text (args->name) || place;
  bool based = args->base;

  if (node)
    ac_record_copy_matching (&ac_pq_set_place.args, args, &ac_pq_node_record, node);
  if (place && !ac_has_text (args->name) && !is_on_river (args->type))
    ac_set_text (&args->name, place->name);
  if (args->type != AC_PQ_PLACE_TOWN || (node && node->town))
    return;
  if (node && node->crossing && !named)
    args->type = node->crossing == AC_PQ_BRIDGE ? AC_PQ_PLACE_BRIDGE : AC_PQ_PLACE_CROSSING;
  else if (based && !named)
    args->type = AC_PQ_PLACE_JUNCTION;
  else if (args->forage == AC_PQ_USUAL_FORAGE && args->stock == AC_PQ_USUAL_STOCK && !(node && node->hex))
    {
      args->forage = TOWN_FORAGE;
      args->stock = TOWN_STOCK;
    }
}

/* Keeps a town's core place in step with it. */
static void
name_town (AcWorld *fork, AcPqNode *node, AcPoint clicked)
{
  const AcPlace *old = node->place ? ac_world_get (fork, &ac_place_kind, node->place) : settlement_at (fork, clicked);

  AC_EACH (AcPqNode, other, ac_pq_network (fork)->nodes)
    if (old && other != node && other->place == old->entity.id)
      old = NULL;

  AcPlace *place = old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_place_kind, AC_NO_ID);
  if (!old)
    place->type = AC_PLACE_TOWN;
  place->entity.map = ac_campaign (fork)->entity.map;
  place->at = node->at;
  ac_set_text (&place->name, node->name);
  node->place = place->entity.id;
}

static bool
check_place (const AcWorld *world, const AcPqPlaceArgs *args, const AcPqNode *node, GError **error)
{
  bool town = args->type == AC_PQ_PLACE_TOWN || (node && node->town && is_on_river (args->type));

  if (town && !ac_has_text (args->name))
    return ac_refuse (error, _ ("A town needs a name."));
  if (args->base && !args->side)
    return ac_refuse (error, _ ("Say which side the supply point or depot belongs to."));
  if (is_on_river (args->type) && !node && ac_pq_snap (ac_pq_network (world), args->at).off > ac_pq_reach (world))
    return ac_refuse (error, _ ("A bridge or a crossing must be on a road."));
  return true;
}

static bool
set_place (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPlaceArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_pq_check_on_map (world, args->at, error))
    return false;

  int index = ac_pq_place_node (world, args->at, is_on_river (args->type));
  if (!check_place (world, args, ac_pq_node (ac_pq_network (world), index), error))
    return false;

  AcPqNetwork *network = ac_pq_network_edit (world);
  if (index == AC_PQ_NONE)
    index = ac_pq_node_for (network, args->at, ac_pq_reach (world));

  AcPqNode *node = ac_pq_node_edit (network, index);
  AcPoint at = node->at;
  ac_record_copy_matching (&ac_pq_node_record, node, &ac_pq_set_place.args, args);
  node->at = at;
  node->side = args->base ? args->side : AC_NO_ID;
  if (is_on_river (args->type))
    node->crossing = args->type == AC_PQ_PLACE_BRIDGE ? AC_PQ_BRIDGE : AC_PQ_UNBRIDGED;
  else
    node->town = args->type == AC_PQ_PLACE_TOWN;

  double river_off = 0;
  ac_pq_river_near (network, at, &river_off);
  if (args->type == AC_PQ_PLACE_JUNCTION && river_off > ac_pq_crossing_reach (world))
    node->crossing = AC_PQ_NO_CROSSING;
  if (node->town)
    name_town (world, node, args->at);
  else if (node->place)
    ac_world_delete (world, node->place);

  g_autofree char *where = ac_pq_whereabouts (world, at);
  if (node->base)
    ac_log (umpire, N_ ("Marked %s: %s, %s"), where, ac_choice_term (ac_pq_base_choices, node->base),
            ac_side_name (world, node->side));
  else
    ac_log (umpire, N_ ("Marked %s: %s"), where, ac_choice_term (place_types, args->type));
  ac_pq_tidy (network);
  return true;
}

const AcCommand ac_pq_set_place = { "piquet.place", N_ ("Town, Bridge or Base"),
                                    AC_RECORD (AcPqPlaceArgs, place_fields), set_place, suggest_place };

static const AcField forage_fields[] = {
  AC_POINTS (AcPqForageArgs, at, N_ ("Hexes or places"), .unlisted = true),
  AC_BOOL (AcPqForageArgs, everywhere, N_ ("Everywhere")),
  AC_INT (AcPqForageArgs, forage, N_ ("Forage"), -1, 9999, .initial = -1, .help = N_ ("−1 leaves it as it is")),
  AC_INT (AcPqForageArgs, stock, N_ ("Stock"), -1, 999999, .initial = -1, .help = N_ ("−1 leaves it as it is")),
  { NULL },
};

static void
paint (AcPqNode *node, const AcPqForageArgs *args)
{
  if (args->forage >= 0)
    node->forage = args->forage;
  if (args->stock >= 0)
    node->stock = args->stock;
}

static bool
paint_forage (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqForageArgs *args = data;
  AcPqNetwork *network = ac_pq_network_edit (umpire->world);

  if (args->forage < 0 && args->stock < 0)
    return ac_refuse (error, _ ("Give a forage value, a stock or both."));
  if (args->at->len == 0 && !args->everywhere)
    return ac_refuse (error, _ ("Say which hexes or places, or everywhere."));
  if (ac_pq_area_at (network, (AcPoint){ 0 }) == AC_PQ_NONE)
    return ac_refuse (error, _ ("Lay hexes or trace roads first."));
  AC_EACH_MUTABLE (AcPqNode, node, args->everywhere ? network->nodes : NULL)
    if (ac_pq_is_area (network, node))
      paint (node, args);
  AC_EACH (AcPoint, at, args->at)
    {
      if (!ac_pq_check_on_map (umpire->world, *at, error))
        return false;
      paint (ac_pq_node_edit (network, ac_pq_area_at (network, *at)), args);
    }
  if (args->everywhere)
    ac_log (umpire, N_ ("Set the yield of every area"));
  else
    ac_umpire_take_log (umpire, ac_message_count (AC_PLURAL ("Set the yield of %d area", "Set the yield of %d areas"),
                                                  (int) args->at->len));
  return true;
}

const AcCommand ac_pq_paint_forage = { "piquet.forage", N_ ("Paint Forage"), AC_RECORD (AcPqForageArgs, forage_fields),
                                       paint_forage };
