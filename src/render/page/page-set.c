#include "render/page-set.h"

#include "base/language.h"
#include "render/page/pagination.h"
#include "render/unhinted.h"

#include <cairo-pdf.h>

struct AcPageSet
{
  GPtrArray *documents;
  AcPaper paper;
  AcTileCache *tiles;
  GPtrArray *pages;      /* Each a GPtrArray of AcStrip. */
  GByteArray *languages; /* Of each page. */
  AcExcerpt *excerpt;    /* In place of documents and pages. */
  AcPoster poster;
};

AcPageSet *
ac_page_set_new (GPtrArray *documents, AcPaper paper, AcTileCache *tiles)
{
  AcPageSet *pages = g_atomic_rc_box_new0 (AcPageSet);
  PangoContext *context = ac_unhinted_context_new ();

  pages->documents = g_ptr_array_ref (documents);
  pages->paper = paper;
  pages->tiles = ac_tile_cache_ref (tiles);
  pages->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  pages->languages = g_byte_array_new ();
  for (guint i = 0; i < documents->len; i++)
    {
      const AcDocument *document = documents->pdata[i];
      AC_SPEAKING (document->language);

      g_ptr_array_extend_and_steal (pages->pages, ac_paginate (context, document, paper));
      while (pages->languages->len < pages->pages->len)
        g_byte_array_append (pages->languages, &(guint8){ document->language }, 1);
    }
  g_object_unref (context);
  return pages;
}

AcPageSet *
ac_page_set_new_poster (AcExcerpt *excerpt, AcPosterSize size, AcPaper paper, AcTileCache *tiles, GError **error)
{
  AcPoster poster;

  if (!ac_poster_plan (excerpt, size, paper, &poster, error))
    return NULL;

  AcPageSet *pages = g_atomic_rc_box_new0 (AcPageSet);
  *pages = (AcPageSet){ NULL, poster.paper, ac_tile_cache_ref (tiles), NULL, NULL, ac_excerpt_ref (excerpt), poster };
  return pages;
}

static void
clear_pages (gpointer data)
{
  AcPageSet *pages = data;

  g_clear_pointer (&pages->pages, g_ptr_array_unref);
  g_clear_pointer (&pages->languages, g_byte_array_unref);
  g_clear_pointer (&pages->documents, g_ptr_array_unref);
  g_clear_pointer (&pages->excerpt, ac_excerpt_unref);
  ac_tile_cache_unref (pages->tiles);
}

AcPageSet *
ac_page_set_ref (const AcPageSet *pages)
{
  return g_atomic_rc_box_acquire ((AcPageSet *) pages);
}

void
ac_page_set_free (AcPageSet *pages)
{
  g_atomic_rc_box_release_full (pages, clear_pages);
}

int
ac_page_set_count (const AcPageSet *pages)
{
  return pages->excerpt ? pages->poster.columns * pages->poster.rows : (int) pages->pages->len;
}

AcPaper
ac_page_set_paper (const AcPageSet *pages)
{
  return pages->paper;
}

const AcPoster *
ac_page_set_poster (const AcPageSet *pages)
{
  return pages->excerpt ? &pages->poster : NULL;
}

void
ac_page_set_paint (const AcPageSet *pages, int page, cairo_t *cr)
{
  g_return_if_fail (page >= 0 && page < ac_page_set_count (pages));
  const GPtrArray *strips = pages->excerpt ? NULL : pages->pages->pdata[page];
  AC_SPEAKING (strips ? pages->languages->data[page] : ac_language ());

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, pages->paper.width, pages->paper.height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  if (pages->excerpt)
    ac_poster_paint (&pages->poster, pages->excerpt, pages->tiles, page, cr);
  for (guint i = 0; strips && i < strips->len; i++)
    ac_strip_paint (strips->pdata[i], cr, pages->tiles);
  cairo_restore (cr);
}

static void
set_metadata (cairo_surface_t *surface, const char *heading, int game_time)
{
  g_autofree char *title = g_utf8_make_valid (heading ? heading : "", -1);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) game_time * 60);
  /* GLib's calendar starts in AD 1. Left without a date, cairo would use the wall clock. */
  g_autofree char *date = time ? g_date_time_format (time, "%C%y-%m-%dT%H:%M:%SZ") : g_strdup ("0001-01-01T00:00:00Z");

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Acetate");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
}

bool
ac_page_set_write_pdf (const AcPageSet *pages, AcSink *sink, GError **error)
{
  int count = ac_page_set_count (pages);

  if (count == 0)
    return ac_refuse (error, _ ("There is nothing to print"));

  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (ac_sink_write, sink, pages->paper.width, pages->paper.height);
  cairo_t *cr = cairo_create (surface);
  const AcDocument *first = pages->excerpt ? NULL : pages->documents->pdata[0];

  set_metadata (surface, first ? first->title : pages->excerpt->title, first ? first->time : pages->excerpt->time);
  for (int page = 0; page < count && ac_sink_advance (sink, (double) page / count); page++)
    {
      ac_page_set_paint (pages, page, cr);
      cairo_show_page (cr);
    }
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return ac_sink_finish (sink, status, error);
}

GBytes *
ac_page_set_to_pdf (const AcPageSet *pages, GError **error)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  return ac_page_set_write_pdf (pages, &(AcSink){ memory }, error) && g_output_stream_close (memory, NULL, error)
             ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory))
             : NULL;
}
