/* National Will turn by turn, as a chart and in figures. */
#include "rules/syw/art/will-chart.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"

#define CHART ((AcVec){ 523, 250 })

static void
list_sheets (const AcView *view, GArray *sheets)
{
  if (ac_syw_war (view->world)->phase != AC_SYW_PHASE_SETUP)
    ac_sheets_add (sheets, &ac_syw_will_sheet, g_strdup ("will"), g_strdup (_ ("National Will")), AC_NO_ID);
}

static void
add_figures (AcBlock *table, const GArray *curve, guint index)
{
  int will = index < curve->len ? g_array_index (curve, int, index) : 0;
  int change = index > 0 && index < curve->len ? will - g_array_index (curve, int, index - 1) : 0;
  g_autofree char *figure = g_strdup_printf ("%s%d", will < 0 ? "−" : "", ABS (will));
  g_autofree char *difference = ac_syw_signed_text (change);

  ac_block_add_item (table, index < curve->len ? figure : NULL, "%s", "");
  ac_block_add_item (table, NULL, "%s", change != 0 ? difference : "");
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  g_autoptr (GPtrArray) curves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint rows = 0;

  ac_blocks_add_figure (document->blocks, ac_syw_will_chart (view, CHART.x, CHART.y, false));
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Turn by turn"));

  AcBlock *table = ac_blocks_add (document->blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("When"), 2, false);
  for (AcSywLand end = AC_SYW_NORTH; end <= AC_SYW_SOUTH; end++)
    {
      AcId side = ac_syw_side_at (view->world, end);
      g_autoptr (GArray) curve = ac_syw_will_curve (view, side);

      if (curve->len == 0)
        continue;
      rows = MAX (rows, curve->len);
      g_ptr_array_add (curves, g_steal_pointer (&curve));
      ac_block_add_column (table, ac_side_name (view->world, side), 2, true);
      ac_block_add_column (table, _ ("Change"), 1, true);
    }
  for (guint row = 0; row < rows; row++)
    {
      if (row + 1 < rows)
        ac_block_add_item (table, NULL, _ ("Start of turn %u"), row + 1);
      else
        ac_block_add_item (table, ac_campaign (view->world)->finished ? _ ("At the peace") : _ ("Now"), "%s", "");
      for (guint i = 0; i < curves->len; i++)
        add_figures (table, curves->pdata[i], row);
    }
  ac_syw_date_sheet (view, document, ac_campaign (view->world)->turn,
                     curves->len < 2 ? _ ("the enemy’s is not known") : NULL);
}

const AcSheetType ac_syw_will_sheet = { "will", list_sheets, build };
