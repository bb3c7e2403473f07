#include "render/page/pagination.h"

#include "render/page/furniture.h"
#include "render/page/galley.h"

#define SIDE_MARGIN 36.0
#define TOP_MARGIN 30.0
#define BOTTOM_MARGIN 26.0
#define BELOW_HEAD 9.0
#define ABOVE_FOOTER 5.0

/* The tallest run of strips that is moved whole to a new page, as a share of that page. */
#define LONGEST_KEEP 0.75

/* A last page that is filled no further than this is worth saving, unless there are many before it. */
#define NEARLY_EMPTY 0.45
#define MOST_PAGES_TIGHTENED 4

typedef struct
{
  double scale; /* Of the blocks; the page's furniture keeps its size. */
  double map_scale;
} Fit;

typedef struct
{
  PangoContext *context;
  const AcDocument *document;
  double width;
  double footer_top;
  Fit fit;
} Format;

static AcStrip *
strip_at (const GPtrArray *strips, guint index)
{
  return strips->pdata[index];
}

/* The height of the strips from `first` up to `end`, set at the top of a page. */
static double
run_height (const GPtrArray *strips, guint first, guint end)
{
  double height = 0;

  for (guint i = first; i < end; i++)
    height += (i > first ? strip_at (strips, i)->gap : 0) + strip_at (strips, i)->height;
  return height;
}

/* A map that is a little too tall is shortened to fit, since moving it would leave much of the page blank. */
static bool
make_fit (const GPtrArray *strips, guint first, guint last, double room)
{
  AcStrip *strip = strip_at (strips, last);
  double excess = run_height (strips, first, last + 1) - room;

  if (excess > strip->give)
    return false;
  if (excess > 0)
    ac_strip_grow (strip, -excess);
  return true;
}

/* Where a page that starts at `first` should end. It takes at least one strip, however tall. */
static guint
find_break (const GPtrArray *strips, guint first, double room)
{
  guint end = first + 1;

  while (end < strips->len && make_fit (strips, first, end, room))
    end++;
  if (end == strips->len)
    return end;

  guint kept = end;
  while (kept > first && strip_at (strips, kept - 1)->keeps_with_next)
    kept--;
  if (kept == first)
    /* Headings alone would make an empty page, so the outsize strip after them stays, and is shrunk. */
    return run_height (strips, first, end) < room * (1 - LONGEST_KEEP) ? end + 1 : end;
  return run_height (strips, kept, end) <= room * LONGEST_KEEP ? kept : end;
}

static void
share_spare_room (const GPtrArray *strips, guint first, guint end, double spare)
{
  double wanted = 0;

  for (guint i = first; i < end; i++)
    wanted += strip_at (strips, i)->stretch;
  if (wanted <= 0 || spare <= 0)
    return;
  for (guint i = first; i < end; i++)
    ac_strip_grow (strip_at (strips, i), strip_at (strips, i)->stretch * MIN (1, spare / wanted));
}

static void
repeat_headings (GPtrArray *strips, guint first)
{
  const AcStrip *headings = strip_at (strips, first)->headings;

  if (!headings)
    return;

  AcStrip *copy = ac_strip_new (0, headings->height);
  ac_strip_include (copy, headings, (AcVec){ 0, 0 });
  copy->keeps_with_next = true;
  g_ptr_array_insert (strips, (int) first, copy);
}

/* Moves strips from `first` on to the page, below `top`, and gives the index of the first that is left. */
static guint
fill_page (const Format *format, GPtrArray *page, double top, GPtrArray *strips, guint first)
{
  repeat_headings (strips, first);

  double room = (format->footer_top - ABOVE_FOOTER - top) / format->fit.scale;
  guint end = find_break (strips, first, room);
  double height = run_height (strips, first, end);
  double scale = format->fit.scale * (height > room ? room / height : 1);

  share_spare_room (strips, first, end, room - height);
  for (guint i = first; i < end; i++)
    {
      AcStrip *strip = strip_at (strips, i);

      top += i > first ? strip->gap * scale : 0;
      strip->origin = (AcVec){ SIDE_MARGIN, top };
      strip->scale = scale;
      top += strip->height * scale;
      g_ptr_array_add (page, strip);
    }
  return end;
}

static GPtrArray *
pages_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

/* For the blocks from `first` up to `end`. */
static GPtrArray *
make_pages (const Format *format, guint first, guint end)
{
  const AcDocument *document = format->document;
  g_autoptr (AcGalley) galley =
      ac_galley_new (format->context, format->width / format->fit.scale, ac_ink_strong (document->colour));
  GPtrArray *pages = pages_new ();
  guint next = 0;

  galley->map_scale = format->fit.map_scale;
  for (guint i = first; i < end; i++)
    ac_galley_add_block (galley, document->blocks->pdata[i]);
  /* Every strip is about to pass to a page. */
  g_ptr_array_set_free_func (galley->strips, NULL);
  do
    {
      GPtrArray *page = ac_strips_new ();
      AcStrip *head = first == 0 && pages->len == 0 ? ac_title_block_new (format->context, document, format->width)
                                                    : ac_running_head_new (format->context, document, format->width);

      head->origin = (AcVec){ SIDE_MARGIN, TOP_MARGIN };
      g_ptr_array_add (page, head);
      if (next < galley->strips->len)
        next = fill_page (format, page, TOP_MARGIN + head->height + BELOW_HEAD, galley->strips, next);
      g_ptr_array_add (pages, page);
    }
  while (next < galley->strips->len);
  return pages;
}

/* How small a part may be set to save its last page; more than 1 if that page should stay. */
static double
least_scale (const Format *format, const GPtrArray *pages)
{
  const GPtrArray *page = pages->pdata[pages->len - 1];
  const AcStrip *last = strip_at (page, page->len - 1);

  if (pages->len > 1 && pages->len <= MOST_PAGES_TIGHTENED
      && last->origin.y + last->height < format->footer_top * NEARLY_EMPTY)
    return 0.8;
  return pages->len == 2 ? 0.88 : G_MAXDOUBLE;
}

/* A part that only just runs over is set tighter, if that saves its last page. */
static GPtrArray *
make_part (Format format, guint first, guint end)
{
  static const Fit tighter[] = { { 1, 0.85 },    { 0.97, 0.85 }, { 0.94, 0.85 }, { 0.91, 0.8 },
                                 { 0.88, 0.75 }, { 0.84, 0.7 },  { 0.8, 0.7 } };
  g_autoptr (GPtrArray) pages = make_pages (&format, first, end);
  double least = least_scale (&format, pages);

  for (guint i = 0; i < G_N_ELEMENTS (tighter) && tighter[i].scale >= least; i++)
    {
      format.fit = tighter[i];
      g_autoptr (GPtrArray) tight = make_pages (&format, first, end);

      if (tight->len < pages->len)
        return g_steal_pointer (&tight);
    }
  return g_steal_pointer (&pages);
}

/* A part runs up to the next break. */
static guint
end_of_part (const GPtrArray *blocks, guint first)
{
  for (guint i = first + 1; i < blocks->len; i++)
    if (((const AcBlock *) blocks->pdata[i])->kind == AC_BLOCK_BREAK)
      return i;
  return blocks->len;
}

GPtrArray *
ac_paginate (PangoContext *context, const AcDocument *document, AcPaper paper)
{
  Format format = {
    context, document, paper.width - 2 * SIDE_MARGIN, paper.height - BOTTOM_MARGIN - AC_FOOTER_HEIGHT, { 1, 1 }
  };
  GPtrArray *pages = pages_new ();
  guint first = 0;

  do
    {
      guint end = end_of_part (document->blocks, first);

      g_ptr_array_extend_and_steal (pages, make_part (format, first, end));
      first = end;
    }
  while (first < document->blocks->len);
  for (guint i = 0; i < pages->len; i++)
    {
      AcStrip *footer = ac_footer_new (context, document, format.width, i + 1, pages->len);

      footer->origin = (AcVec){ SIDE_MARGIN, format.footer_top };
      g_ptr_array_add (pages->pdata[i], footer);
    }
  return pages;
}
