/* The map in use as hexes, with the terrain that has been marked on them. */
#pragma once

#include "base/lattice.h"
#include "umpire/umpire.h"

/* No route, line or range of hexes is longer. */
#define AC_UF_LONGEST_LINE 400
#define AC_UF_LEAST_COVER (-3)
#define AC_UF_MOST_COVER 9

typedef struct
{
  char *name;
  int cover; /* As ASL counts it: +3 for a stone building. */
  bool blocks, road, impassable;
  int level; /* Of the ground. An obstacle stands one level above it. */
} AcUfTerrainRow;

/* Every hex of one terrain. Any that is not marked is open ground. */
typedef struct
{
  AcEntity entity;
  char *terrain;
  GArray *hexes; /* AcPoint */
} AcUfMarked;

typedef struct
{
  char *terrain;
  GArray *at; /* AcPoint */
  char *hexes;
} AcUfMarkArgs;

extern const AcKind ac_uf_terrain_table, ac_uf_marked_kind;
extern const AcCommand ac_uf_mark;

/* NULL if there is none of that name. */
const AcUfTerrainRow *ac_uf_terrain_named (const AcWorld *world, const char *name);

typedef struct
{
  const AcWorld *world;
  AcLattice lattice;
  AcVec extent;
  GHashTable *terrain; /* Filled when it is first asked for. */
} AcUfBoard;

/* The map's own hexes, if it has been given any; otherwise ASL's, 40 m across, from its top-left corner. */
AcUfBoard *ac_uf_board_new (const AcWorld *world);
void ac_uf_board_free (AcUfBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcUfBoard, ac_uf_board_free)

AcCell ac_uf_hex (const AcUfBoard *board, AcPoint at);
AcPoint ac_uf_hex_centre (const AcUfBoard *board, AcCell hex);
bool ac_uf_hex_equal (AcCell hex, AcCell other);
bool ac_uf_hexes_hold (const GArray *hexes, AcCell hex);
int ac_uf_hex_compare (gconstpointer a, gconstpointer b);
bool ac_uf_hex_is_on_map (const AcUfBoard *board, AcCell hex);
int ac_uf_range (const AcUfBoard *board, AcCell from, AcCell to);

/* `side` is from 0 to 5. */
AcCell ac_uf_hex_beside (AcCell hex, int side);

/* For a GHashTable made with ac_uf_hex_table_new. */
gpointer ac_uf_hex_key (AcCell hex);
GHashTable *ac_uf_hex_table_new (GDestroyNotify free_value);

/* "K12". The second is a message, "hex K12". */
char *ac_uf_hex_name (const AcUfBoard *board, AcCell hex);
char *ac_uf_hex_message (const AcUfBoard *board, AcCell hex);

const AcUfTerrainRow *ac_uf_terrain (AcUfBoard *board, AcCell hex);

/* Adds to an array of AcCell the straight way from one hex to another, without the first. */
void ac_uf_add_line (const AcUfBoard *board, AcCell from, AcCell to, GArray *hexes);

/* Whether no marked obstacle or hill hides one hex from another. Along a hexside, both hexes must block. */
bool ac_uf_has_sight (AcUfBoard *board, AcCell from, AcCell to);

/* The AcCell of some points, and then of some names: "K5", a line "K5-K9" or a block "K5:N8", with spaces between. It
 * gives NULL if any is off the map. Either may be NULL. */
GArray *ac_uf_hexes_read (const AcUfBoard *board, const GArray *points, const char *names, GError **error);
