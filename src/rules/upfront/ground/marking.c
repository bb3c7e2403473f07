/* The referee marks the terrain once, and cover and line of sight are worked out from it for every move. */
#include "rules/asl/units/catalogue.h"
#include "rules/upfront/ground/board.h"

#define HIGHEST_LEVEL 9

static const AcField row_fields[] = {
  AC_TEXT (AcUfTerrainRow, name, N_ ("Terrain"), AC_REQUIRED),
  AC_INT (AcUfTerrainRow, cover, N_ ("Cover"), AC_UF_LEAST_COVER, AC_UF_MOST_COVER),
  AC_BOOL (AcUfTerrainRow, blocks, N_ ("Blocks sight")),
  AC_BOOL (AcUfTerrainRow, road, N_ ("Road")),
  AC_BOOL (AcUfTerrainRow, impassable, N_ ("Impassable")),
  AC_INT (AcUfTerrainRow, level, NC_ ("of a hill", "Level"), 0, HIGHEST_LEVEL),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcUfTerrainRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

static bool
check_table (const void *entity, GError **error)
{
  const GArray *rows = ((const AcTable *) entity)->rows;

  AC_EACH (AcUfTerrainRow, row, rows)
    AC_EACH (AcUfTerrainRow, other, rows)
      if (other < row && ac_same_name (other->name, row->name))
        return ac_refuse (error, _ ("There are two terrains called “%s”."), row->name);
  return ac_length (rows) > 0 || ac_refuse (error, _ ("There must be at least one terrain."));
}

const AcKind ac_uf_terrain_table = {
  "upfront.terrains",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  check_table,
  .title = N_ ("Terrain"),
  .advice = N_ ("Cover is the ASL modifier. The first row is for any hex that is not marked, or whose terrain has been "
                "renamed."),
};

static const AcField marked_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcUfMarked, terrain, N_ ("Terrain"), AC_REQUIRED, AC_PUBLIC),
  AC_POINTS (AcUfMarked, hexes, N_ ("Hexes"), AC_PUBLIC),
  { NULL },
};

const AcKind ac_uf_marked_kind = { "upfront.marked", AC_SEEN_BY_ALL, AC_RECORD (AcUfMarked, marked_fields) };

static const AcField mark_fields[] = {
  AC_TEXT (AcUfMarkArgs, terrain, N_ ("Terrain"), AC_REQUIRED),
  AC_POINTS (AcUfMarkArgs, at, N_ ("Points")),
  AC_TEXT (AcUfMarkArgs, hexes, N_ ("Hexes"), .prose = true, .help = N_ ("Such as K5, a line K5-K9 or a block K5:N8")),
  { NULL },
};

/* Gives what is already marked with `terrain`, or NULL. */
static const AcUfMarked *
unmark (AcWorld *fork, const AcUfBoard *board, GHashTable *hexes, const char *terrain)
{
  const AcUfMarked *same = NULL;

  AC_EACH_ENTITY (AcUfMarked, marked, fork, &ac_uf_marked_kind)
    {
      if (marked->entity.map != ac_campaign (fork)->entity.map)
        continue;
      for (guint i = marked->hexes->len; i > 0; i--)
        if (g_hash_table_contains (hexes,
                                   ac_uf_hex_key (ac_uf_hex (board, g_array_index (marked->hexes, AcPoint, i - 1)))))
          g_array_remove_index (((AcUfMarked *) ac_world_edit (fork, marked))->hexes, i - 1);
      if (ac_same_name (marked->terrain, terrain))
        same = ac_world_get (fork, NULL, marked->entity.id);
    }
  return same;
}

static bool
mark (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfMarkArgs *args = data;
  const AcUfTerrainRow *row = ac_uf_terrain_named (umpire->world, args->terrain);
  g_autoptr (AcUfBoard) board = ac_uf_board_new (umpire->world);
  g_autoptr (GArray) hexes = ac_uf_hexes_read (board, args->at, args->hexes, error);
  g_autoptr (GHashTable) chosen = ac_uf_hex_table_new (NULL);

  if (!hexes)
    return false;
  if (!row)
    return ac_refuse (error, _ ("The table of terrain has no “%s”."), args->terrain);
  if (hexes->len == 0)
    return ac_refuse (error, _ ("Pick the hexes to mark."));
  AC_EACH (AcCell, hex, hexes)
    g_hash_table_add (chosen, ac_uf_hex_key (*hex));

  g_autofree char *count = ac_message_count (AC_PLURAL ("%d hex", "%d hexes"), (int) g_hash_table_size (chosen));
  const AcUfMarked *old = unmark (umpire->world, board, chosen, row->name);
  AcUfMarked *marked =
      old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_uf_marked_kind, AC_NO_ID);

  marked->entity.map = ac_campaign (umpire->world)->entity.map;
  ac_set_text (&marked->terrain, row->name);
  AC_EACH (AcCell, hex, hexes)
    if (g_hash_table_remove (chosen, ac_uf_hex_key (*hex)))
      *(AcPoint *) ac_array_grow (marked->hexes) = ac_uf_hex_centre (board, *hex);
  ac_log (umpire, N_ ("Marked %s as %s"), count, row->name);
  return true;
}

const AcCommand ac_uf_mark = { "upfront.mark", N_ ("Mark the Terrain"), AC_RECORD (AcUfMarkArgs, mark_fields), mark };
