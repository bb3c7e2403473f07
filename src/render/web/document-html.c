#include "render/web/document-html.h"

#include "base/array.h"
#include "base/language.h"
#include "render/web/html.h"
#include "render/web/images.h"
#include "render/web/svg.h"

#include <string.h>

/* A cell with more bytes than this is not squeezed: its table scrolls sideways. */
#define WORDY 14

static void
add_led (GString *html, const char *lead, const char *text)
{
  ac_html_element (html, "b", NULL, lead);
  g_string_append (html, lead && *lead ? " " : "");
  ac_html_element (html, "span", NULL, text);
}

static void
add_boxes (GString *html, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (html, "<i class=\"box\"></i>");
}

/* The style sheet makes each kind of block out of the same list. */
static void
add_items (GString *html, const AcBlock *block, const char *tag, const char *style_class)
{
  g_string_append_printf (html, "<%s class=\"%s\" style=\"--tint:#%06x;--across:%d\">", tag, style_class, block->colour,
                          block->count > 0 ? block->count : (int) ac_length (block->items));
  AC_EACH (AcItem, item, block->items)
    {
      g_string_append (html, "<li>");
      add_led (html, item->label, item->text);
      if (block->kind == AC_BLOCK_TICKS)
        add_boxes (html, item->count);
      else if (block->kind == AC_BLOCK_COUNTERS && item->count > 0)
        g_string_append_printf (html, "<em>%d</em>", item->count);
      g_string_append (html, "</li>");
    }
  g_string_append_printf (html, "</%s>", tag);
}

static void
add_banner (GString *html, const AcBlock *block)
{
  g_string_append_printf (html, "<div class=\"banner\" style=\"--tint:#%06x\">", block->colour);
  ac_html_element (html, "h4", NULL, block->text);
  add_items (html, block, "ul", "plain");
  g_string_append (html, "</div>");
}

static void
add_track (GString *html, const AcBlock *block)
{
  add_items (html, block, "ul", "plain");
  g_string_append (html, "<ul class=\"track\">");
  for (int turn = 1; turn <= block->count; turn++)
    g_string_append_printf (html, "<li>%d</li>", turn);
  ac_html_element (html, "li", NULL, _ ("End"));
  g_string_append (html, "</ul>");
}

static void
add_headings (GString *html, const GArray *columns)
{
  bool any = false;

  AC_EACH (AcTableColumn, column, columns)
    any |= column->heading && *column->heading;
  if (!any)
    return;
  g_string_append (html, "<thead><tr>");
  AC_EACH (AcTableColumn, column, columns)
    {
      g_string_append (html, column->centred ? "<th class=\"centred\">" : "<th>");
      ac_html_text (html, column->heading);
      g_string_append (html, "</th>");
    }
  g_string_append (html, "</tr></thead>");
}

static void
add_table (GString *html, const AcBlock *block)
{
  guint across = ac_length (block->columns);

  g_string_append (html, "<div class=\"wide\"><table>");
  add_headings (html, block->columns);
  for (guint i = 0; across > 0 && i < ac_length (block->items); i++)
    {
      const AcItem *cell = &g_array_index (block->items, AcItem, i);
      bool centred = g_array_index (block->columns, AcTableColumn, i % across).centred;
      bool wordy = cell->text && strlen (cell->text) > WORDY;

      g_string_append (html, i % across == 0 ? "<tr>" : "");
      g_string_append (html, centred ? "<td class=\"centred\">" : wordy ? "<td class=\"wordy\">" : "<td>");
      add_boxes (html, cell->count);
      add_led (html, cell->label, cell->text);
    }
  g_string_append (html, "</table></div>");
}

static void
add_figures (GString *html, AcTileCache *tiles, const AcBlock *block)
{
  /* What is small enough to be printed several to a row, such as cards, would fill a phone's screen. */
  g_string_append (html, block->count > 3 ? "<div class=\"small-figures\">" : "<div>");
  for (guint i = 0; i < block->drawings->len; i++)
    {
      g_string_append (html, "<figure>");
      if (i < ac_length (block->items))
        {
          const AcItem *caption = &g_array_index (block->items, AcItem, i);

          g_string_append (html, "<figcaption>");
          add_led (html, caption->label, caption->text);
          g_string_append (html, "</figcaption>");
        }
      ac_html_drawing (html, tiles, block->drawings->pdata[i]);
      g_string_append (html, "</figure>");
    }
  g_string_append (html, "</div>");
}

static void
add_map (GString *html, AcTileCache *tiles, const AcBlock *block)
{
  g_autofree char *picture = ac_web_extract (tiles, block->scene, block->area);

  g_string_append_printf (html, "<figure><img src=\"%s\" alt=\"", picture);
  ac_html_text (html, _ ("Map"));
  g_string_append (html, "\"></figure>");
}

static void
add_block (GString *html, AcTileCache *tiles, const AcBlock *block)
{
  static const char *const lists[] = {
    [AC_BLOCK_FIELDS] = "fields", [AC_BLOCK_COUNTERS] = "counters", [AC_BLOCK_TICKS] = "ticks",
    [AC_BLOCK_BLANKS] = "blanks", [AC_BLOCK_BOARDS] = "boards",
  };

  switch (block->kind)
    {
    case AC_BLOCK_HEADING:
      ac_html_element (html, "h3", NULL, block->text);
      break;
    case AC_BLOCK_PARAGRAPH:
      g_string_append (html, "<p>");
      add_led (html, block->lead, block->text);
      g_string_append (html, "</p>");
      break;
    case AC_BLOCK_BANNER:
      add_banner (html, block);
      break;
    case AC_BLOCK_LIST:
      add_items (html, block, "ol", "numbered");
      break;
    case AC_BLOCK_FIELDS:
    case AC_BLOCK_COUNTERS:
    case AC_BLOCK_TICKS:
    case AC_BLOCK_BLANKS:
    case AC_BLOCK_BOARDS:
      add_items (html, block, "ul", block->upright ? "boards upright" : lists[block->kind]);
      break;
    case AC_BLOCK_TRACK:
      add_track (html, block);
      break;
    case AC_BLOCK_MAP:
      add_map (html, tiles, block);
      break;
    case AC_BLOCK_TABLE:
      add_table (html, block);
      break;
    case AC_BLOCK_FIGURES:
      add_figures (html, tiles, block);
      break;
    case AC_BLOCK_BREAK:
      break;
    }
  g_string_append_c (html, '\n');
}

void
ac_html_blocks (GString *html, AcTileCache *tiles, const GPtrArray *blocks, bool with_maps)
{
  for (guint i = 0; i < blocks->len; i++)
    {
      const AcBlock *block = blocks->pdata[i];
      bool heads_map = block->kind == AC_BLOCK_HEADING && i + 1 < blocks->len
                       && ((const AcBlock *) blocks->pdata[i + 1])->kind == AC_BLOCK_MAP;

      if (with_maps || (block->kind != AC_BLOCK_MAP && !heads_map))
        add_block (html, tiles, block);
      for (guint j = 0; block->beside && j < block->beside->len; j++)
        add_block (html, tiles, block->beside->pdata[j]);
    }
}
