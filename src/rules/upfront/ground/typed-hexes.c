/* Reading hexes that are typed by name: one, a line or a block. */
#include "rules/upfront/ground/board.h"

#include <math.h>

#define MOST_NAMED_HEXES 400000

/* Each hex of the map by its name; empty if there are too many. */
static GHashTable *
index_names (const AcUfBoard *board)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  AcVec least = { G_MAXDOUBLE, G_MAXDOUBLE };
  AcVec most = { -G_MAXDOUBLE, -G_MAXDOUBLE };

  for (int corner = 0; corner < 4; corner++)
    {
      AcVec steps = ac_lattice_steps (&board->lattice,
                                      (AcVec){ corner & 1 ? board->extent.x : 0, corner & 2 ? board->extent.y : 0 });

      least = (AcVec){ fmin (least.x, floor (steps.x)), fmin (least.y, floor (steps.y)) };
      most = (AcVec){ fmax (most.x, ceil (steps.x)), fmax (most.y, ceil (steps.y)) };
    }
  if ((most.x - least.x) * (most.y - least.y) > MOST_NAMED_HEXES)
    return names;
  for (AcCell hex = { (int) least.x }; hex.across <= most.x; hex.across++)
    for (hex.down = (int) least.y; hex.down <= most.y; hex.down++)
      if (ac_uf_hex_is_on_map (board, hex))
        g_hash_table_insert (names, ac_uf_hex_name (board, hex), g_memdup2 (&hex, sizeof hex));
  return names;
}

static bool
is_between (int number, int one, int other)
{
  return number >= MIN (one, other) && number <= MAX (one, other);
}

static void
add_block (const AcUfBoard *board, GHashTable *index, AcCell from, AcCell to, GArray *hexes)
{
  AcCell first = ac_lattice_numbers (&board->lattice, from);
  AcCell last = ac_lattice_numbers (&board->lattice, to);
  g_autoptr (GArray) block = ac_array_new (sizeof (AcCell), NULL);
  GHashTableIter each;
  gpointer hex = NULL;

  for (g_hash_table_iter_init (&each, index); g_hash_table_iter_next (&each, NULL, &hex);)
    {
      AcCell numbers = ac_lattice_numbers (&board->lattice, *(AcCell *) hex);

      if (is_between (numbers.across, first.across, last.across) && is_between (numbers.down, first.down, last.down))
        g_array_append_vals (block, hex, 1);
    }
  g_array_sort (block, ac_uf_hex_compare);
  g_array_append_vals (hexes, block->data, block->len);
}

static bool
read_word (const AcUfBoard *board, GHashTable *index, const char *word, GArray *hexes, GError **error)
{
  g_autofree char *upper = g_ascii_strup (word, -1);
  g_auto (GStrv) ends = g_strsplit_set (upper, "-:", 2);
  const AcCell *from = g_hash_table_lookup (index, ends[0]);
  const AcCell *to = ends[1] ? g_hash_table_lookup (index, ends[1]) : from;

  if (g_hash_table_size (index) == 0)
    return ac_refuse (error, _ ("This map has too many hexes for them to be typed by name. Set its scale."));
  if (!from || !to)
    return ac_refuse (error, _ ("The map has no hex “%s”."), from ? ends[1] : ends[0]);
  if (strchr (word, ':'))
    add_block (board, index, *from, *to, hexes);
  else
    ac_uf_add_line (board, *from, *to, g_array_append_vals (hexes, from, 1));
  return hexes->len <= MOST_NAMED_HEXES || ac_refuse (error, _ ("That is too many hexes at once."));
}

GArray *
ac_uf_hexes_read (const AcUfBoard *board, const GArray *points, const char *names, GError **error)
{
  g_autoptr (GArray) hexes = ac_array_new (sizeof (AcCell), NULL);
  g_autoptr (GHashTable) index = ac_has_text (names) ? index_names (board) : NULL;
  g_auto (GStrv) words = g_strsplit_set (names ? names : "", " ,;\n", -1);

  AC_EACH (AcPoint, at, points)
    {
      AcCell hex = ac_uf_hex (board, *at);

      if (!ac_uf_hex_is_on_map (board, hex))
        {
          g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("The point %d,%d is off the map."), at->x, at->y);
          return NULL;
        }
      g_array_append_val (hexes, hex);
    }
  for (char **word = words; *word; word++)
    if (**word && !read_word (board, index, *word, hexes, error))
      return NULL;
  return g_steal_pointer (&hexes);
}
