#include "printout.h"
#include "sheets.h"

#include <string.h>

#define AWKWARD_UNIT "Prince d´Orange <1/34> & 100%s"
#define AWKWARD_NAME "Jürgen 戦役"

static void
test_scenario_fits_one_page (gconstpointer paper)
{
  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, ac_sheet_new_scenario ("Allied copy"), NULL);

  g_assert_cmpint (ac_page_set_count (printout->pages), ==, 1);
  g_assert_nonnull (strstr (printout->text, "THE BRIDGE AT VARENNE"));
  g_assert_nonnull (strstr (printout->text, "ALLIED COPY"));
  g_assert_nonnull (strstr (printout->text, "1 of 1"));
  ac_printout_assert_words (printout, "PzKpfw OBA farmland Tired Heroics. eliminated END");
  ac_printout_assert_tidy (printout);
}

static void
test_sixty_units (gconstpointer paper)
{
  AcDocument *document = ac_sheet_new ("Order of battle", "Allied copy");
  g_autoptr (GString) words = g_string_new ("Preamble");

  ac_blocks_add_paragraph (document->blocks, NULL, "Preamble");
  for (int unit = 10; unit < 70; unit++)
    {
      g_autofree char *name = g_strdup_printf ("Battalion%d", unit);

      ac_block_add_item (ac_blocks_add (document->blocks, AC_BLOCK_BANNER, name), "BPV", "worth%d", unit);
      AcBlock *counters = ac_blocks_add (document->blocks, AC_BLOCK_COUNTERS, NULL);
      g_string_append_printf (words, " %s worth%d", name, unit);
      for (int piece = 10; piece < 11 + unit % 15; piece++)
        {
          ac_block_add_item (counters, "squad", "p%dn%d", unit, piece)->count = piece;
          g_string_append_printf (words, " p%dn%d", unit, piece);
        }
    }

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  ac_printout_assert_words (printout, words->str);
  ac_printout_assert_tidy (printout);
  for (int unit = 10; unit < 70; unit++)
    {
      g_autofree char *name = g_strdup_printf ("Battalion%d", unit);
      g_autofree char *first_piece = g_strdup_printf ("p%dn10", unit);

      for (GStrv sheet = printout->sheets; *sheet; sheet++)
        g_assert_cmpint (ac_count_occurrences (*sheet, name), ==, ac_count_occurrences (*sheet, first_piece));
    }
}

static void
test_text_as_typed (void)
{
  static const AcBlockKind kinds[] = { AC_BLOCK_LIST, AC_BLOCK_FIELDS, AC_BLOCK_TRACK, AC_BLOCK_TICKS,
                                       AC_BLOCK_BLANKS };
  AcDocument *document = ac_sheet_new (AWKWARD_NAME " (draft", "Austria/Russia");

  document->subtitle = g_strdup (AWKWARD_UNIT);
  ac_blocks_add (document->blocks, AC_BLOCK_BANNER, AWKWARD_UNIT);
  ac_blocks_add_paragraph (document->blocks, AWKWARD_NAME, "<b>&amp;</b> " AWKWARD_NAME);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    ac_block_add_item (ac_blocks_add (document->blocks, kinds[i], NULL), NULL, "%s", AWKWARD_UNIT);

  g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_A4, document, NULL);
  g_assert_cmpint (ac_count_occurrences (printout->text, AWKWARD_UNIT), ==, 2 + G_N_ELEMENTS (kinds));
  g_assert_nonnull (strstr (printout->text, AWKWARD_NAME " <b>&amp;</b> " AWKWARD_NAME));
  g_assert_nonnull (strstr (printout->text, "AUSTRIA/RUSSIA"));
  g_assert_nonnull (strstr (printout->info, AWKWARD_NAME " (draft\n"));
}

static void
test_lead_joins_text (void)
{
  AcDocument *document = ac_sheet_new ("Leads", NULL);

  ac_blocks_add_paragraph (document->blocks, "Attached", ", as reinforcements.");
  ac_blocks_add_paragraph (document->blocks, "Enter", "on turn 1.");

  g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_A4, document, NULL);
  g_assert_nonnull (strstr (printout->text, "Attached, as reinforcements."));
  g_assert_nonnull (strstr (printout->text, "Enter on turn 1."));
}

static void
test_identical_bytes (void)
{
  g_autoptr (AcPrintout) first = ac_printout_new (AC_PAPER_A4, ac_sheet_new_scenario ("Allied copy"), NULL);
  g_autoptr (AcPrintout) other = ac_printout_new (AC_PAPER_A4, ac_sheet_new_scenario ("German copy"), NULL);
  g_autoptr (AcPrintout) again = ac_printout_new (AC_PAPER_A4, ac_sheet_new_scenario ("Allied copy"), NULL);

  g_assert_true (g_bytes_equal (first->pdf, again->pdf));
  g_assert_false (g_bytes_equal (first->pdf, other->pdf));
  g_assert_nonnull (strstr (first->info, "19440714094000"));
  g_assert_null (strstr (first->info, "ModDate"));
}

static AcDocument *
new_secret (const char *copy, const char *prefix, int n_words)
{
  AcDocument *document = ac_sheet_new ("Orders", copy);
  g_autofree char *words = ac_sheet_words (prefix, n_words);

  ac_blocks_add_paragraph (document->blocks, NULL, "%s", words);
  return document;
}

static void
test_documents_keep_apart (void)
{
  g_autoptr (AcPrintout) printout =
      ac_printout_new (AC_PAPER_LETTER, new_secret ("Allied", "blue", 2000), new_secret ("German", "grey", 5), NULL);
  int n_allied = ac_page_set_count (printout->pages) - 1;
  const char *german = printout->sheets[n_allied];

  g_assert_cmpint (n_allied, >, 1);
  for (int page = 0; page < n_allied; page++)
    {
      const char *sheet = printout->sheets[page];
      g_autofree char *number = g_strdup_printf ("%d of %d", page + 1, n_allied);

      g_assert_true (strstr (sheet, "ORDERS") && strstr (sheet, "ALLIED") && strstr (sheet, "day 2"));
      g_assert_nonnull (strstr (sheet, number));
      g_assert_false (strstr (sheet, "grey") || strstr (sheet, "GERMAN"));
    }
  g_assert_true (strstr (german, "GERMAN") && strstr (german, "grey0005") && strstr (german, "1 of 1"));
  g_assert_false (strstr (german, "blue") || strstr (german, "ALLIED"));
}

/* A page holds some 45 one-line paragraphs, so one of these lengths brings the heading to its foot. */
static void
test_heading_keeps_with_text (void)
{
  for (int n_lines = 40; n_lines < 50; n_lines++)
    {
      AcDocument *document = ac_sheet_new ("Keeps", NULL);
      g_autofree char *words = ac_sheet_words ("after", 900);

      for (int i = 0; i < n_lines; i++)
        ac_blocks_add_paragraph (document->blocks, NULL, "Filler");
      ac_blocks_add (document->blocks, AC_BLOCK_HEADING, "Orphan");
      ac_blocks_add_paragraph (document->blocks, NULL, "%s", words);

      g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_LETTER, document, NULL);
      for (GStrv sheet = printout->sheets; *sheet; sheet++)
        g_assert_cmpint (ac_count_occurrences (*sheet, "ORPHAN"), ==, ac_count_occurrences (*sheet, "after0001"));
    }
}

/* Words that appear nowhere else, noted in `all`. */
static char *
fresh_words (GString *all, int count)
{
  g_autofree char *prefix = g_strdup_printf ("W%zuX", all->len);
  char *words = ac_sheet_words (prefix, count);

  g_string_append_printf (all, "%s%s", all->len > 0 ? " " : "", words);
  return words;
}

static void
add_long_block (GPtrArray *blocks, AcBlockKind kind, int n_words, GString *all)
{
  AcBlock *block = ac_blocks_add (blocks, kind, NULL);

  if (kind == AC_BLOCK_HEADING || kind == AC_BLOCK_PARAGRAPH || kind == AC_BLOCK_BANNER)
    block->text = fresh_words (all, n_words);
  if (kind == AC_BLOCK_HEADING || kind == AC_BLOCK_PARAGRAPH)
    return;
  block->count = kind == AC_BLOCK_TRACK ? 40 : 2;
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *text = fresh_words (all, kind == AC_BLOCK_COUNTERS ? 3 : n_words);

      ac_block_add_item (block, "Label", "%s", text)->count = 70;
    }
}

static void
test_long_blocks (gconstpointer paper)
{
  AcDocument *document = ac_sheet_new ("Long", "Referee");
  g_autoptr (GString) words = g_string_new (NULL);
  AcBlock *map = ac_sheet_add_map (document->blocks);

  add_long_block (map->beside, AC_BLOCK_PARAGRAPH, 900, words);
  for (AcBlockKind kind = AC_BLOCK_HEADING; kind < AC_BLOCK_MAP; kind++)
    {
      add_long_block (ac_sheet_add_map (document->blocks)->beside, kind, 12, words);
      add_long_block (document->blocks, kind, 250, words);
    }

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  ac_printout_assert_words (printout, words->str);
  ac_printout_assert_tidy (printout);
}

static void
test_long_furniture (gconstpointer paper)
{
  AcDocument *document = ac_document_new ();
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *unbroken = g_strnfill (600, 'z');

  document->title = fresh_words (words, 30);
  document->subtitle = fresh_words (words, 80);
  document->copy = fresh_words (words, 12);
  document->footer = fresh_words (words, 30);
  ac_blocks_add_paragraph (document->blocks, NULL, "%s", unbroken);

  g_autoptr (AcPrintout) printout = ac_printout_new (*(AcPaper *) paper, document, NULL);
  ac_printout_assert_words (printout, words->str);
  ac_printout_assert_tidy (printout);
  g_assert_cmpint (ac_count_occurrences (printout->text, "z"), ==, 600);
}

static void
test_track_wraps (void)
{
  AcDocument *document = ac_sheet_new ("Track", NULL);

  ac_blocks_add (document->blocks, AC_BLOCK_TRACK, NULL)->count = 40;

  g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_A4, document, NULL);
  ac_printout_assert_words (printout, ">3< >20< >21< >22< >40< >END<");
  g_assert_null (strstr (printout->boxes, ">41<"));
  ac_printout_assert_tidy (printout);
}

static void
test_board_layouts (void)
{
  AcDocument *document = ac_sheet_new ("Boards", NULL);
  g_autoptr (GString) words = g_string_new (NULL);

  for (int n_boards = 1; n_boards <= 8; n_boards++)
    for (int layout = 0; layout < 6; layout++)
      {
        AcBlock *boards = ac_blocks_add (ac_sheet_add_map (document->blocks)->beside, AC_BLOCK_BOARDS, NULL);

        boards->upright = layout % 2;
        boards->count = (int[]){ 1, 2, n_boards }[layout / 2];
        for (int i = 0; i < n_boards; i++)
          {
            g_autofree char *name = fresh_words (words, 1);

            ac_block_add_item (boards, NULL, "%s", name);
          }
      }

  g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_A4, document, NULL);
  ac_printout_assert_words (printout, words->str);
  ac_printout_assert_tidy (printout);
}

static void
test_empty_blocks (void)
{
  AcDocument *document = ac_document_new ();

  document->time = G_MININT;
  for (AcBlockKind kind = AC_BLOCK_HEADING; kind <= AC_BLOCK_MAP; kind++)
    ac_blocks_add (document->blocks, kind, NULL);

  g_autoptr (AcPrintout) printout = ac_printout_new (AC_PAPER_A4, document, ac_document_new (), NULL);
  g_assert_cmpint (ac_page_set_count (printout->pages), ==, 2);
  ac_printout_assert_tidy (printout);
}

static void
add_for_each_paper (const char *name, GTestDataFunc test)
{
  static AcPaper a4, letter;
  g_autofree char *on_a4 = g_strdup_printf ("/pages/a4/%s", name);
  g_autofree char *on_letter = g_strdup_printf ("/pages/letter/%s", name);

  a4 = AC_PAPER_A4;
  letter = AC_PAPER_LETTER;
  g_test_add_data_func (on_a4, &a4, test);
  g_test_add_data_func (on_letter, &letter, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_paper ("scenario-fits-one-page", test_scenario_fits_one_page);
  add_for_each_paper ("sixty-units", test_sixty_units);
  add_for_each_paper ("long-blocks", test_long_blocks);
  add_for_each_paper ("long-furniture", test_long_furniture);
  g_test_add_func ("/pages/text-as-typed", test_text_as_typed);
  g_test_add_func ("/pages/lead-joins-text", test_lead_joins_text);
  g_test_add_func ("/pages/identical-bytes", test_identical_bytes);
  g_test_add_func ("/pages/documents-keep-apart", test_documents_keep_apart);
  g_test_add_func ("/pages/heading-keeps-with-text", test_heading_keeps_with_text);
  g_test_add_func ("/pages/track-wraps", test_track_wraps);
  g_test_add_func ("/pages/board-layouts", test_board_layouts);
  g_test_add_func ("/pages/empty-blocks", test_empty_blocks);
  return g_test_run ();
}
