/* The purchase list on paper: a side's own reinforcements, and the fortifications. */
#include "rules/asl/army.h"
#include "rules/upfront/ground/purchases.h"
#include "rules/upfront/ground/works.h"

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_uf_purchase_sheet, g_strdup ("purchase-list"), g_strdup (_ ("Purchase List")), AC_NO_ID);
}

static void
add_counters (const AcWorld *world, AcBlock *table, const AcUfPurchaseRow *row, bool depleted)
{
  g_autoptr (GArray) force = ac_force_new ();
  g_autoptr (GError) error = NULL;

  ac_uf_purchase_muster (world, row, depleted, force, &error);

  g_autofree char *counters = ac_force_message (force);
  ac_block_add_item (table, NULL, "%s", error ? error->message : counters);
}

static void
add_reinforcements (const AcView *view, AcId side, GPtrArray *blocks)
{
  g_autoptr (GPtrArray) rows = ac_uf_purchases_open_to (view->world, side);

  ac_blocks_add (blocks, AC_BLOCK_BANNER, ac_side_name (view->world, side))->colour = ac_side_rgb (view, side);
  if (rows->len == 0)
    {
      ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("The list has nothing for this nation yet."));
      return;
    }

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Reinforcements"), 2, false);
  ac_block_add_column (table, _ ("CPP"), 0.6, true);
  ac_block_add_column (table, _ ("Counters"), 4, false);
  ac_block_add_column (table, _ ("If depleted"), 4, false);
  for (guint i = 0; i < rows->len; i++)
    {
      const AcUfPurchaseRow *row = rows->pdata[i];

      ac_block_add_item (table, NULL, "%s", row->name);
      ac_block_add_item (table, NULL, "%d", row->cpp);
      add_counters (view->world, table, row, false);
      add_counters (view->world, table, row, true);
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  document->subtitle = g_strdup (ac_campaign (view->world)->name);
  document->footer = g_strdup (ac_campaign (view->world)->name);
  document->time = ac_campaign (view->world)->time;
  AC_EACH_ENTITY (AcEntity, army, view->world, &ac_army_kind)
    add_reinforcements (view, army->side, document->blocks);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Fortifications"));

  AcBlock *prices = ac_blocks_add (document->blocks, AC_BLOCK_FIELDS, NULL);
  AC_EACH (AcUfWorkRow, row, ac_table_rows (view->world, &ac_uf_work_table))
    ac_block_add_item (prices, row->name, row->limited ? _ ("%d FPP, also on a Concealment card") : _ ("%d FPP"),
                       row->fpp);
}

const AcSheetType ac_uf_purchase_sheet = { "purchase-list", list_sheets, build };
