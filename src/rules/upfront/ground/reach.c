#include "rules/upfront/ground/reach.h"

#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/sector.h"

/* A web page holds one reach or more for each group, and must stay small. */
#define MOST_HEXES_OFFERED 2000

typedef struct
{
  AcUfBoard *board;
  const AcUfGroup *group;
  const GArray *enemies; /* AcCell */
  AcUfAllowance allowance;
  int moves;
  GHashTable *met;
  GSequence *open; /* AcUfWay */
} Search;

/* The hex breaks a tie, so that one view always gives one way. */
static int
by_cost (gconstpointer a, gconstpointer b, gpointer data)
{
  const AcUfWay *one = a;
  const AcUfWay *other = b;

  if (one->stride.move != other->stride.move)
    return one->stride.move - other->stride.move;
  if (one->stride.spent != other->stride.spent)
    return one->stride.spent - other->stride.spent;
  if (one->stride.on_road != other->stride.on_road)
    return other->stride.on_road - one->stride.on_road;
  return ac_uf_hex_compare (&one->pace.hex, &other->pace.hex);
}

/* A hex costs the same from every side, so the first way to meet it is the cheapest. */
static void
step_into (Search *search, const AcUfWay *from, AcUfStride stride, AcCell hex)
{
  if (g_hash_table_contains (search->met, ac_uf_hex_key (hex)) || !ac_uf_hex_is_on_map (search->board, hex)
      || ac_uf_terrain (search->board, hex)->impassable || ac_uf_hexes_hold (search->enemies, hex))
    return;

  AcUfWay way = { ac_uf_pace (search->board, search->group, search->enemies, hex), stride, from };

  g_hash_table_add (search->met, ac_uf_hex_key (hex));
  if (ac_uf_stride (&way.stride, &way.pace, search->allowance) && way.stride.move <= search->moves)
    g_sequence_insert_sorted (search->open, g_memdup2 (&way, sizeof way), by_cost, NULL);
}

static void
step_around (Search *search, const AcUfWay *from, AcUfStride stride, AcCell hex)
{
  for (int side = 0; side < AC_MAX_CORNERS; side++)
    step_into (search, from, stride, ac_uf_hex_beside (hex, side));
}

static void
come_on (Search *search)
{
  AcUfBoard *board = search->board;
  AcUfEdge edge = ac_uf_sector (board->world, search->group->entity.side)->edge;
  double length = edge == AC_UF_WEST || edge == AC_UF_EAST ? board->extent.y : board->extent.x;
  int places = (int) MIN (2 * length / ac_lattice_fit (&board->lattice).size + 1, 2 * AC_UF_LONGEST_LINE);

  for (int i = 0; i <= places; i++)
    {
      double along = length * i / places;

      step_into (search, NULL, (AcUfStride){ 0 }, ac_uf_edge_hex (board, edge, ac_vec_round ((AcVec){ along, along })));
    }
}

static void
set_out (Search *search, const GArray *paces)
{
  const AcWorld *world = search->board->world;
  AcUfStride stride = { 0 };

  if (ac_length (paces) == 0 && !ac_uf_group_is_on_map (world, search->group))
    {
      come_on (search);
      return;
    }
  AC_EACH (AcUfPace, pace, paces)
    if (!ac_uf_stride (&stride, pace, search->allowance))
      return;

  AcCell start = ac_length (paces) > 0 ? g_array_index (paces, AcUfPace, paces->len - 1).hex
                                       : ac_uf_hex (search->board, ac_unit (world, search->group->unit)->at);
  g_hash_table_add (search->met, ac_uf_hex_key (start));
  step_around (search, NULL, stride, start);
}

GPtrArray *
ac_uf_reach (AcUfBoard *board, const AcUfGroup *group, bool esb, const GArray *paces, guint most)
{
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, group->entity.side);
  g_autoptr (GHashTable) met = ac_uf_hex_table_new (NULL);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  Search search = {
    board, group, enemies, ac_uf_allowance (board->world, group, esb), ac_uf_group_moves_now (board->world, group),
    met,   open
  };
  GPtrArray *reach = g_ptr_array_new_with_free_func (g_free);

  set_out (&search, paces);
  while (!g_sequence_is_empty (open))
    {
      AcUfWay *way = g_sequence_get (g_sequence_get_begin_iter (open));

      g_sequence_remove (g_sequence_get_begin_iter (open));
      g_ptr_array_add (reach, way);
      if (reach->len < most)
        step_around (&search, way, way->stride, way->pace.hex);
    }
  g_ptr_array_set_size (reach, (int) MIN (reach->len, most));
  return reach;
}

const AcUfWay *
ac_uf_way_to (const GPtrArray *reach, AcCell hex)
{
  for (guint i = 0; i < reach->len; i++)
    if (ac_uf_hex_equal (((const AcUfWay *) reach->pdata[i])->pace.hex, hex))
      return reach->pdata[i];
  return NULL;
}

void
ac_uf_way_trace (const AcUfBoard *board, const AcUfWay *way, GArray *points)
{
  guint end = points->len;

  for (; way; way = way->from)
    g_array_insert_vals (points, end, (AcPoint[]){ ac_uf_hex_centre (board, way->pace.hex) }, 1);
}

static void
list_destinations (AcUfBoard *board, const AcUfGroup *group, bool esb, GArray *destinations)
{
  g_autoptr (GArray) no_paces = ac_array_new (sizeof (AcUfPace), NULL);
  g_autoptr (GPtrArray) ways = ac_uf_reach (board, group, esb, no_paces, MOST_HEXES_OFFERED);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ways->len; i++)
    {
      const AcUfWay *way = ways->pdata[i];

      g_hash_table_insert (numbers, ways->pdata[i], GUINT_TO_POINTER (i + 1));
      *(AcDestination *) ac_array_grow (destinations) =
          (AcDestination){ ac_uf_hex_centre (board, way->pace.hex), ac_uf_hex_name (board, way->pace.hex),
                           GPOINTER_TO_INT (g_hash_table_lookup (numbers, way->from)) - 1, way->stride.move,
                           way->pace.cost };
    }
}

void
ac_uf_offer_reach (const AcWorld *world, const AcUfGroup *group, const GArray *cards, AcChoices *choices)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  int moves = ac_uf_group_moves_now (world, group);

  for (int esb = ac_uf_allowance (world, group, false).vehicles; moves > 0 && esb >= 0; esb--)
    {
      AcReach *reach = ac_choices_add_reach (choices, group->unit);

      reach->only_if = esb ? "esb=true" : NULL;
      reach->moves = moves;
      reach->spacing = ac_lattice_fit (&board->lattice).size;
      AC_EACH (int, card, cards)
        g_array_append_vals (reach->cards, card, 1);
      list_destinations (board, group, esb, reach->destinations);
    }
}
