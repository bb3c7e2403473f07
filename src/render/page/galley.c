#include "render/page/galley.h"

AcGalley *
ac_galley_new (PangoContext *context, double width, AcRgb accent)
{
  AcGalley *galley = g_new (AcGalley, 1);

  *galley = (AcGalley){ g_object_ref (context), width, accent, ac_strips_new (), 1 };
  return galley;
}

void
ac_galley_free (AcGalley *galley)
{
  g_object_unref (galley->context);
  g_ptr_array_unref (galley->strips);
  g_free (galley);
}

AcStrip *
ac_galley_add_strip (AcGalley *galley, double gap, double height)
{
  AcStrip *strip = ac_strip_new (gap, height);

  g_ptr_array_add (galley->strips, strip);
  return strip;
}

void
ac_galley_add_lines (AcGalley *galley, const AcPassage *passage, guint n_lines, double indent, double gap)
{
  for (guint line = 0; line < n_lines; line++)
    {
      AcStrip *strip = ac_galley_add_strip (galley, line == 0 ? gap : 0, passage->leading);

      ac_strip_write_line (strip, passage, line, (AcVec){ indent, -passage->leading * line });
      strip->keeps_with_next = line + 1 < n_lines && (line == 0 || line + 2 == n_lines);
    }
}

double
ac_galley_height (const AcGalley *galley)
{
  double height = 0;

  for (guint i = 0; i < galley->strips->len; i++)
    {
      const AcStrip *strip = galley->strips->pdata[i];

      height += (i > 0 ? strip->gap : 0) + strip->height;
    }
  return height;
}

void
ac_galley_add_block (AcGalley *galley, const AcBlock *block)
{
  static void (*const adders[]) (AcGalley *, const AcBlock *) = {
    [AC_BLOCK_HEADING] = ac_galley_add_heading, [AC_BLOCK_PARAGRAPH] = ac_galley_add_paragraph,
    [AC_BLOCK_BANNER] = ac_galley_add_banner,   [AC_BLOCK_LIST] = ac_galley_add_list,
    [AC_BLOCK_FIELDS] = ac_galley_add_fields,   [AC_BLOCK_COUNTERS] = ac_galley_add_counters,
    [AC_BLOCK_TRACK] = ac_galley_add_track,     [AC_BLOCK_TICKS] = ac_galley_add_ticks,
    [AC_BLOCK_BLANKS] = ac_galley_add_blanks,   [AC_BLOCK_BOARDS] = ac_galley_add_boards,
    [AC_BLOCK_MAP] = ac_galley_add_map,         [AC_BLOCK_TABLE] = ac_galley_add_table,
    [AC_BLOCK_FIGURES] = ac_galley_add_figures,
  };

  /* Pagination gives each part a galley of its own. */
  if (block->kind == AC_BLOCK_BREAK)
    return;
  g_assert (block->kind < G_N_ELEMENTS (adders));

  /* Counters and lists are introduced by whatever comes before them. */
  if ((block->kind == AC_BLOCK_COUNTERS || block->kind == AC_BLOCK_LIST) && galley->strips->len > 0)
    ((AcStrip *) galley->strips->pdata[galley->strips->len - 1])->keeps_with_next = true;
  adders[block->kind](galley, block);
}

int
ac_even_row_length (int count, int most)
{
  if (count < 1 || most < 1)
    return 1;
  int rows = (count + most - 1) / most;
  return (count + rows - 1) / rows;
}
