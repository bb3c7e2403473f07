/* A map extract with a column of blocks beside it. The map grows to match the column, up to a point; after that the
 * column carries on underneath, at full width. */
#include "render/page/galley.h"

#define GAP 9.0
#define GUTTER 14.0
#define MAP_SHARE 0.47
#define SHORTEST 185.0
#define TALLEST 330.0
#define TALLEST_ALONE 480.0
#define TALLEST_DRAWN 530.0
#define MOST_GIVE 0.35

static bool
introduces_next (const AcBlock *block)
{
  return block->kind == AC_BLOCK_HEADING || block->kind == AC_BLOCK_BANNER;
}

/* Gives the number of blocks that went into `column`. If the last went in only partly, `rest` is its remaining text. */
static guint
fill_column (AcGalley *column, const GPtrArray *blocks, double tallest, char **rest)
{
  guint n_blocks = 0;
  guint n_strips = 0;

  for (guint i = 0; i < blocks->len; i++)
    {
      const AcBlock *block = blocks->pdata[i];
      guint before = column->strips->len;

      ac_galley_add_block (column, block);
      if (ac_galley_height (column) > tallest)
        {
          g_ptr_array_set_size (column->strips, (int) before);
          if (block->kind == AC_BLOCK_PARAGRAPH)
            *rest = ac_galley_start_paragraph (column, block, tallest);
          if (*rest)
            return i + 1;
          g_ptr_array_set_size (column->strips, (int) n_strips);
          return n_blocks;
        }
      if (!introduces_next (block))
        {
          n_blocks = i + 1;
          n_strips = column->strips->len;
        }
    }
  return blocks->len;
}

/* Such a map has a border of its own, and is shown whole. */
static bool
is_drawn (const AcBlock *block)
{
  return block->scene && block->scene->backdrop;
}

static void
add_extract (AcStrip *strip, const AcBlock *block, double width)
{
  AcRect frame = { 0, 0, width, strip->height };

  if (block->scene)
    {
      AcImprint *map = ac_strip_add (strip, AC_IMPRINT_MAP, frame, AC_INK_TEXT);

      map->scene = block->scene;
      map->area = block->area;
      map->stretches = true;
    }
  if (!is_drawn (block))
    ac_strip_outline (strip, frame, 0, 0.9, AC_INK_TEXT)->stretches = true;
}

static void
include_column (AcStrip *strip, const AcGalley *column, double left)
{
  double y = 0;

  for (guint i = 0; i < column->strips->len; i++)
    {
      const AcStrip *part = column->strips->pdata[i];

      y += i > 0 ? part->gap : 0;
      ac_strip_include (strip, part, (AcVec){ left, y });
      y += part->height;
    }
}

AcStrip *
ac_galley_add_beside (AcGalley *galley, const AcBlock *block, double width, double height)
{
  g_autoptr (AcGalley) column = ac_galley_new (galley->context, galley->width - width - GUTTER, galley->accent);
  g_autofree char *rest = NULL;
  guint n_beside = fill_column (column, block->beside, MAX (height, TALLEST), &rest);
  AcStrip *strip = ac_galley_add_strip (galley, GAP, MAX (height, ac_galley_height (column)));

  include_column (strip, column, width + GUTTER);
  if (rest)
    ac_galley_add_paragraph (galley, &(AcBlock){ .text = rest });
  for (guint i = n_beside; i < block->beside->len; i++)
    ac_galley_add_block (galley, block->beside->pdata[i]);
  return strip;
}

static double
true_height (const AcBlock *block, double width)
{
  return CLAMP (width * block->area.height / MAX (block->area.width, 1), SHORTEST,
                is_drawn (block) ? TALLEST_DRAWN : TALLEST_ALONE);
}

void
ac_galley_add_map (AcGalley *galley, const AcBlock *block)
{
  if (block->beside->len == 0)
    {
      AcStrip *strip = ac_galley_add_strip (galley, GAP, true_height (block, galley->width));

      strip->give = strip->height * MOST_GIVE;
      add_extract (strip, block, galley->width);
      return;
    }

  double width = galley->width * (block->share > 0 ? block->share : MAP_SHARE * galley->map_scale);

  /* A map too tall to fill its share gets a narrower frame, and not blank strips. */
  if (block->share > 0)
    width = CLAMP (true_height (block, width) * block->area.width / MAX (block->area.height, 1), width / 2, width);
  add_extract (ac_galley_add_beside (galley, block, width, block->share > 0 ? true_height (block, width) : SHORTEST),
               block, width);
}
