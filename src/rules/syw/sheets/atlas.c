/* The table maps on paper: all of them, or one. */
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"

#define MAPS_IN_A_ROW 2

/* Small enough for four rows on Letter paper. */
#define MAP_SHARE 0.455

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_syw_atlas_sheet, g_strdup ("atlas"), g_strdup (_ ("Atlas of Table Maps")), AC_NO_ID);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  AcBlock *figures = ac_blocks_add (document->blocks, AC_BLOCK_FIGURES, NULL);

  ac_syw_date_sheet (view, document, ac_campaign (view->world)->turn, _ ("each table is 12 × 6 ft, ruled in feet"));
  figures->count = MAPS_IN_A_ROW;
  figures->share = MAP_SHARE;
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (view->world))
    {
      AcSywTableMap map = ac_syw_table_map (view, square);
      g_autofree char *title = ac_syw_table_map_title (&map);

      map.small = true;
      g_ptr_array_add (figures->drawings, ac_syw_table_map_draw (&map, NULL));
      ac_block_add_item (figures, title, map.flipped ? _ ("%s · flipped") : "%s", ac_syw_table_map_country (&map));
    }
}

const AcSheetType ac_syw_atlas_sheet = { "atlas", list_sheets, build };

AcDocument *
ac_syw_table_document (const AcView *view, int square)
{
  AcSywTableMap map = ac_syw_table_map (view, square);
  g_autofree char *title = ac_syw_table_map_title (&map);
  g_autofree char *caption = ac_syw_table_map_caption (&map);
  AcDocument *document = ac_stamped_document (view, title);

  ac_syw_date_sheet (view, document, ac_campaign (view->world)->turn, NULL);
  ac_block_add_item (ac_blocks_add_figure (document->blocks, ac_syw_table_map_draw (&map, NULL)),
                     ac_syw_table_map_country (&map), "%s", caption);
  ac_syw_add_terrain_list (document->blocks, &map, 3);
  return document;
}
