/* Tables, figures and page breaks. */
#include "printout.h"
#include "sheets.h"

#include <string.h>

static AcBlock *
add_table (AcDocument *document, AcTableRuling ruling)
{
  AcBlock *table = ac_blocks_add (document->blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = ruling;
  ac_block_add_column (table, "Brigade", 1, false);
  ac_block_add_column (table, "Regiment", 2, true);
  return table;
}

static void
test_headings_repeat_and_groups_hold (gconstpointer paper)
{
  AcDocument *document = ac_sheet_new ("Roster", "Allied copy");
  AcBlock *table = add_table (document, AC_RULED_BY_GROUP);
  g_autoptr (GString) words = g_string_new ("head10");

  for (int group = 10; group < 40; group++)
    for (int row = 0; row < 7; row++)
      {
        if (row == 0)
          ac_block_add_item (table, NULL, "head%d", group);
        else
          ac_block_add_blank (table, 0);
        ac_block_add_item (table, NULL, "g%dr%d", group, row);
        g_string_append_printf (words, " g%dr%d", group, row);
      }

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  g_assert_cmpint (ac_page_set_count (printout->pages), >, 2);
  ac_printout_assert_words (printout, words->str);
  ac_printout_assert_tidy (printout);
  for (int page = 0; page < ac_page_set_count (printout->pages); page++)
    {
      const char *text = printout->sheets[page];

      g_assert_cmpint (ac_count_occurrences (text, "Regiment"), ==, 1);
      g_assert_cmpint (ac_count_occurrences (text, "head"), ==, ac_count_occurrences (text, "r6"));
    }
}

static void
test_long_cells_wrap (gconstpointer paper)
{
  AcDocument *document = ac_sheet_new ("Roster", "Allied copy");
  AcBlock *table = add_table (document, AC_RULED_FOR_WRITING);
  g_autofree char *label = ac_sheet_words ("label", 30);
  g_autofree char *text = ac_sheet_words ("text", 200);

  ac_block_add_item (table, label, "<b>&amp;</b>")->count = 2;
  ac_block_add_item (table, NULL, "%s", text);
  ac_block_add_blank (table, 1);

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  ac_printout_assert_words (printout, label);
  ac_printout_assert_words (printout, text);
  g_assert_nonnull (strstr (printout->text, "<b>&amp;</b>"));
  ac_printout_assert_tidy (printout);
}

static void
test_figures_and_breaks (gconstpointer paper)
{
  AcDocument *document = ac_sheet_new ("Atlas", "Allied copy");

  ac_blocks_add_paragraph (document->blocks, NULL, "Preamble");
  ac_blocks_add (document->blocks, AC_BLOCK_BREAK, NULL);

  AcBlock *figures = ac_blocks_add (document->blocks, AC_BLOCK_FIGURES, NULL);
  figures->count = 2;
  for (int i = 10; i < 31; i++)
    {
      AcDrawing *drawing = ac_drawing_new (100, 60);

      ac_draw_box (drawing, (AcPen){ AC_SOLID (0xdddddd) }, (AcRect){ -50, -50, 200, 200 });
      ac_draw_text (drawing, (AcHand){ 6, AC_SOLID (0) }, (AcVec){ 10, 30 }, "drawn%d", i);
      g_ptr_array_add (figures->drawings, drawing);
      ac_block_add_item (figures, "Table", "caption%d", i);
    }

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  g_assert_null (strstr (printout->sheets[0], "drawn"));
  g_assert_nonnull (strstr (printout->sheets[1], "drawn10"));
  g_assert_cmpint (ac_count_occurrences (printout->text, "drawn"), ==, 21);
  for (GStrv sheet = printout->sheets; *sheet; sheet++)
    g_assert_cmpint (ac_count_occurrences (*sheet, "drawn"), ==, ac_count_occurrences (*sheet, "caption"));
  ac_printout_assert_tidy (printout);
}

int
main (int argc, char **argv)
{
  AcPaper a4 = AC_PAPER_A4;
  AcPaper letter = AC_PAPER_LETTER;

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tables/headings-repeat-and-groups-hold/a4", &a4, test_headings_repeat_and_groups_hold);
  g_test_add_data_func ("/tables/headings-repeat-and-groups-hold/letter", &letter,
                        test_headings_repeat_and_groups_hold);
  g_test_add_data_func ("/tables/long-cells-wrap", &letter, test_long_cells_wrap);
  g_test_add_data_func ("/tables/figures-and-breaks/a4", &a4, test_figures_and_breaks);
  g_test_add_data_func ("/tables/figures-and-breaks/letter", &letter, test_figures_and_breaks);
  return g_test_run ();
}
