/* A page to help the players choose between summed and multiplied dice. */
#include "rules/stargrunt/sheets/dice-chart.h"
#include "rules/stargrunt/sheets/sheets.h"

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_sg_dice_sheet, g_strdup ("dice"), g_strdup (_ ("Summed and Multiplied Dice")), AC_NO_ID);
}

static void
add_charts (GPtrArray *blocks)
{
  static const struct
  {
    const char *title;
    AcSgMultiple dice;
  } charts[] = {
    { N_ ("A combat move"), { 6, 2 } },
    { N_ ("Class 2 armour"), { 12, 2 } },
    { N_ ("Class 3 armour or impact"), { 12, 3 } },
    { N_ ("The same, on a major hit"), { 12, 6 } },
  };
  AcBlock *figures = ac_blocks_add (blocks, AC_BLOCK_FIGURES, NULL);

  figures->count = 2;
  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++)
    {
      g_ptr_array_add (figures->drawings, ac_sg_dice_chart (charts[i].dice, NULL));
      ac_block_add_item (figures, _ (charts[i].title), "%s", _ ("Chance of each score"));
    }
}

static void
add_odds (GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("The chance that a minor hit destroys a vehicle"));
  ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("Each cell has the multiplied figure in bold, over the summed one."));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Impact"), 1, false);
  for (int armour = 1; armour <= AC_SG_MAX_CLASS; armour++)
    {
      g_autofree char *heading = g_strdup_printf (_ ("Armour %d"), armour);

      ac_block_add_column (table, heading, 1, true);
    }
  for (int times = 1; times <= AC_SG_MAX_CLASS; times++)
    {
      g_autofree char *multiplied = ac_sg_dice_text ((AcSgMultiple){ 12, times }, false);
      g_autofree char *summed = ac_sg_dice_text ((AcSgMultiple){ 12, times }, true);

      ac_block_add_item (table, multiplied, "%s", summed);
      for (int armour = 1; armour <= AC_SG_MAX_CLASS; armour++)
        {
          g_autofree char *usual = g_strdup_printf (
              _ ("%.1f%%"), 100 * ac_sg_damage_chance (&(AcSgImpactFacts){ 12, times, armour }, AC_SG_DESTROYED));

          ac_block_add_item (
              table, usual, _ ("%.1f%%"),
              100 * ac_sg_damage_chance (&(AcSgImpactFacts){ 12, times, armour, .summed = true }, AC_SG_DESTROYED));
        }
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  ac_sg_date_sheet (view, document);
  ac_blocks_add_paragraph (document->blocks,
                           ac_sg_options (view->world)->summed_dice ? _ ("This battle sums its dice.")
                                                                    : _ ("This battle multiplies its dice."),
                           "%s",
                           _ ("The average is the same either way. A sum gathers about it, so the better gun or armour "
                              "wins more often and flukes are rarer."));
  add_charts (document->blocks);
  add_odds (document->blocks);
}

const AcSheetType ac_sg_dice_sheet = { "reference", list_sheets, build };
