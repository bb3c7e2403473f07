#include "rules/syw/sheets/parts.h"

#include "rules/syw/battlefield/terrain-art.h"

#include <math.h>

void
ac_syw_date_sheet (const AcView *view, AcDocument *document, int turn, const char *more)
{
  const AcCampaign *campaign = ac_campaign (view->world);

  document->time = campaign->time;
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, turn);
  document->subtitle = more ? g_strdup_printf ("%s · %s", document->footer, more) : g_strdup (document->footer);
}

void
ac_syw_add_each_side (const AcView *view, GPtrArray *blocks, AcSywSideFunc add)
{
  for (AcSywLand end = AC_SYW_NORTH; end <= AC_SYW_SOUTH; end++)
    {
      AcId side = ac_syw_side_at (view->world, end);
      guint before = blocks->len;

      if (side == AC_NO_ID || (view->audience != AC_REFEREE && view->audience != side))
        continue;
      if (before > 0)
        ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
      add (view, side, blocks);
      if (before > 0 && blocks->len == before + 1)
        g_ptr_array_set_size (blocks, (int) before);
    }
}

AcBlock *
ac_syw_add_banner (const AcView *view, GPtrArray *blocks, AcId side, const char *name)
{
  g_autofree char *text = view->audience == AC_REFEREE
                              ? g_strdup_printf ("%s · %s", ac_side_name (view->world, side), name)
                              : g_strdup (name);
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, text);

  banner->colour = ac_side_rgb (view, side);
  return banner;
}

char *
ac_syw_signed_text (int number)
{
  return g_strdup_printf ("%s%d", number > 0 ? "+" : number < 0 ? "−" : "", ABS (number));
}

char *
ac_syw_rating_text (int rating)
{
  g_autofree char *number = ac_syw_signed_text (rating);

  return g_strdup_printf ("%s %s", _ (ac_syw_rating_label (rating)), number);
}

static char *
describe_piece (const AcSywPiece *piece, const GArray *pieces)
{
  const char *name = _ (ac_syw_terrain_choices[piece->terrain].label);

  if (piece->terrain == AC_SYW_HILL && piece->levels > 1)
    return g_strdup_printf (_ ("Hill, %d × %d in, %d levels"), piece->width, piece->depth, piece->levels);
  if (piece->terrain != AC_SYW_VILLAGE)
    return g_strdup_printf (_ ("%s, %d × %d in"), name, piece->width, piece->depth);

  int buildings = ac_syw_village_buildings (piece, pieces);
  return g_strdup_printf (ngettext ("Village, %d × %d in, %d house", "Village, %d × %d in, %d houses", buildings),
                          piece->width, piece->depth, buildings);
}

/* Takes `text`, and adds an entry's number, place and description to a list of strings. */
static void
add_entry (GPtrArray *entries, int number, char *text, const AcVec *at)
{
  g_ptr_array_add (entries, number > 0 ? g_strdup_printf ("%d", number) : g_strdup (""));
  g_ptr_array_add (entries, at ? ac_syw_table_reference (*at) : g_strdup (""));
  g_ptr_array_add (entries, text);
}

static void
add_length (GPtrArray *entries, const GArray *pieces, AcSywTerrain terrain)
{
  double inches = 0;

  AC_EACH (AcSywPiece, piece, pieces)
    if (piece->terrain == terrain)
      {
        g_autoptr (GArray) trace = ac_syw_piece_trace (piece);
        inches += ac_syw_trace_length (trace);
      }
  if (inches > 0)
    add_entry (entries, 0,
               g_strdup_printf (_ ("%s, %d ft in all"), _ (ac_syw_terrain_choices[terrain].label),
                                (int) ceil (inches / AC_SYW_FOOT)),
               NULL);
}

static GPtrArray *
list_entries (const GArray *pieces)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) bridges = ac_syw_bridges (pieces);

  for (AcSywTerrain terrain = 0; terrain < AC_SYW_N_TERRAINS; terrain++)
    AC_EACH (AcSywPiece, piece, pieces)
      if (piece->terrain == terrain && !ac_syw_runs (terrain))
        add_entry (entries, ac_syw_piece_number (pieces, piece), describe_piece (piece, pieces),
                   &(AcVec){ piece->x, piece->y });
  add_length (entries, pieces, AC_SYW_ROAD);
  add_length (entries, pieces, AC_SYW_RIVER);
  AC_EACH (AcSywBridge, bridge, bridges)
    add_entry (entries, 0, g_strdup (_ ("Bridge")), &bridge->at);
  return entries;
}

void
ac_syw_add_terrain_list (GPtrArray *blocks, const AcSywTableMap *map, guint columns)
{
  g_autoptr (GArray) pieces = ac_syw_table_map_pieces (map);
  g_autoptr (GPtrArray) entries = list_entries (pieces);
  guint rows = (entries->len / 3 + columns - 1) / columns;

  if (rows == 0)
    return;
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Terrain to fetch"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  table->ruling = AC_RULED_NOWHERE;
  for (guint i = 0; i < columns; i++)
    {
      ac_block_add_column (table, NULL, 20, true);
      ac_block_add_column (table, NULL, 22, false);
      ac_block_add_column (table, NULL, 132, false);
    }
  for (guint i = 0; i < rows * columns; i++)
    {
      guint first = 3 * (i % columns * rows + i / columns);
      const char *const *entry =
          first < entries->len ? (const char *const *) &entries->pdata[first] : (const char *[]){ "", "", "" };

      ac_block_add_item (table, entry[0], "%s", "");
      ac_block_add_item (table, NULL, "%s", entry[1]);
      ac_block_add_item (table, NULL, "%s", entry[2]);
    }
}
