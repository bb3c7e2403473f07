#include "rules/upfront/ground/board.h"

#include "model/grid.h"
#include "rules/asl/units/catalogue.h"

#define HEX_METRES 40

/* Of a step: enough to tip a line that runs along a hexside into one hex or the other. */
#define NUDGE 0.01

AcUfBoard *
ac_uf_board_new (const AcWorld *world)
{
  const AcMap *map = ac_current_map (world);
  AcUfBoard *board = g_new (AcUfBoard, 1);

  *board = (AcUfBoard){ world, ac_map_lattice (world, map->entity.id), ac_ground_extent (&map->ground) };
  if (board->lattice.shape < AC_CELLS_HEX_COLUMNS)
    {
      board->lattice = (AcLattice){
        .shape = AC_CELLS_HEX_COLUMNS,
        .origin = { 24, HEX_METRES / 2.0 },
        .numbering = AC_NUMBERING_DOUBLED,
        .column = 1,
        .row = 1,
        .lines = true,
        .numbers = true,
        .colour = ac_colour_rgb (AC_BLACK),
        .snap_counters = true,
      };
      ac_lattice_lay (&board->lattice, (AcLatticeFit){ HEX_METRES, 0, 1 });
    }
  return board;
}

void
ac_uf_board_free (AcUfBoard *board)
{
  g_clear_pointer (&board->terrain, g_hash_table_unref);
  g_free (board);
}

AcCell
ac_uf_hex (const AcUfBoard *board, AcPoint at)
{
  return ac_lattice_cell (&board->lattice, ac_vec (at));
}

AcPoint
ac_uf_hex_centre (const AcUfBoard *board, AcCell hex)
{
  return ac_vec_round (ac_lattice_centre (&board->lattice, hex));
}

bool
ac_uf_hex_equal (AcCell hex, AcCell other)
{
  return hex.across == other.across && hex.down == other.down;
}

int
ac_uf_hex_compare (gconstpointer a, gconstpointer b)
{
  const AcCell *one = a;
  const AcCell *other = b;

  return one->across != other->across ? one->across - other->across : one->down - other->down;
}

bool
ac_uf_hexes_hold (const GArray *hexes, AcCell hex)
{
  AC_EACH (AcCell, held, hexes)
    if (ac_uf_hex_equal (*held, hex))
      return true;
  return false;
}

bool
ac_uf_hex_is_on_map (const AcUfBoard *board, AcCell hex)
{
  AcVec centre = ac_lattice_centre (&board->lattice, hex);

  return centre.x > 1 && centre.y > 1 && centre.x < board->extent.x - 1 && centre.y < board->extent.y - 1;
}

int
ac_uf_range (const AcUfBoard *board, AcCell from, AcCell to)
{
  return ac_lattice_distance (&board->lattice, from, to);
}

AcCell
ac_uf_hex_beside (AcCell hex, int side)
{
  static const AcCell steps[] = { { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, 0 }, { -1, 1 }, { 0, 1 } };

  return (AcCell){ hex.across + steps[side].across, hex.down + steps[side].down };
}

/* Hexes 65,536 apart share a key, and no ASL map is that big. */
gpointer
ac_uf_hex_key (AcCell hex)
{
  return GUINT_TO_POINTER ((guint) hex.across << 16 | ((guint) hex.down & 0xffff));
}

GHashTable *
ac_uf_hex_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (NULL, NULL, NULL, free_value);
}

char *
ac_uf_hex_name (const AcUfBoard *board, AcCell hex)
{
  char *name = ac_lattice_name (&board->lattice, hex);
  AcCell numbers = ac_lattice_numbers (&board->lattice, hex);

  return name ? name : g_strdup_printf ("%d.%d", numbers.across, numbers.down);
}

char *
ac_uf_hex_message (const AcUfBoard *board, AcCell hex)
{
  g_autofree char *name = ac_uf_hex_name (board, hex);

  return ac_message (N_ ("hex %s"), name);
}

const AcUfTerrainRow *
ac_uf_terrain_named (const AcWorld *world, const char *name)
{
  AC_EACH (AcUfTerrainRow, row, ac_table_rows (world, &ac_uf_terrain_table))
    if (ac_same_name (row->name, name))
      return row;
  return NULL;
}

const AcUfTerrainRow *
ac_uf_terrain (AcUfBoard *board, AcCell hex)
{
  if (!board->terrain)
    {
      board->terrain = ac_uf_hex_table_new (NULL);
      AC_EACH_ENTITY (AcUfMarked, marked, board->world, &ac_uf_marked_kind)
        {
          const AcUfTerrainRow *row = ac_uf_terrain_named (board->world, marked->terrain);

          if (row && marked->entity.map == ac_campaign (board->world)->entity.map)
            AC_EACH (AcPoint, at, marked->hexes)
              g_hash_table_insert (board->terrain, ac_uf_hex_key (ac_uf_hex (board, *at)), (gpointer) row);
        }
    }

  const AcUfTerrainRow *row = g_hash_table_lookup (board->terrain, ac_uf_hex_key (hex));
  return row ? row : &g_array_index (ac_table_rows (board->world, &ac_uf_terrain_table), AcUfTerrainRow, 0);
}

static AcCell
hex_between (const AcUfBoard *board, AcCell from, AcCell to, double fraction, double nudge)
{
  const AcLattice *lattice = &board->lattice;
  AcVec at = ac_vec_between (ac_lattice_centre (lattice, from), ac_lattice_centre (lattice, to), fraction);

  return ac_lattice_cell (lattice, (AcVec){ at.x + nudge * (lattice->across.x + 2 * lattice->down.x),
                                            at.y + nudge * (lattice->across.y + 2 * lattice->down.y) });
}

void
ac_uf_add_line (const AcUfBoard *board, AcCell from, AcCell to, GArray *hexes)
{
  int range = ac_uf_range (board, from, to);

  for (int i = 1; i <= range; i++)
    {
      AcCell hex = hex_between (board, from, to, (double) i / range, NUDGE);

      if (!ac_uf_hex_is_on_map (board, hex))
        hex = hex_between (board, from, to, (double) i / range, -NUDGE);
      g_array_append_val (hexes, hex);
    }
}

/* A house rule after ASL's. Seen from above, an obstacle has one blind hex: the one just behind it. */
static bool
hides (const AcUfTerrainRow *between, int low, int high, bool beside_low)
{
  int top = between->level + between->blocks;

  return top > low && (top >= high || (between->blocks && beside_low));
}

bool
ac_uf_has_sight (AcUfBoard *board, AcCell from, AcCell to)
{
  int range = ac_uf_range (board, from, to);

  if (range > AC_UF_LONGEST_LINE)
    return false;

  int start = ac_uf_terrain (board, from)->level, end = ac_uf_terrain (board, to)->level;
  for (int i = 1; i < range; i++)
    {
      bool hidden = true;

      for (int side = -1; hidden && side <= 1; side += 2)
        hidden = hides (ac_uf_terrain (board, hex_between (board, from, to, (double) i / range, side * NUDGE)),
                        MIN (start, end), MAX (start, end), i == (start < end ? 1 : range - 1));
      if (hidden)
        return false;
    }
  return true;
}
