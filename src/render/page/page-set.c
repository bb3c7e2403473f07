#include "render/page-set.h"

#include "render/page/pagination.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

struct AcPageSet
{
  GPtrArray *documents;
  AcPaper paper;
  AcTileCache *tiles;
  GPtrArray *pages; /* Each a GPtrArray of AcStrip. */
};

AcPageSet *
ac_page_set_new (GPtrArray *documents, AcPaper paper, AcTileCache *tiles)
{
  AcPageSet *pages = g_new0 (AcPageSet, 1);
  PangoContext *context = ac_passage_context_new ();

  pages->documents = g_ptr_array_ref (documents);
  pages->paper = paper;
  pages->tiles = ac_tile_cache_ref (tiles);
  pages->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_extend_and_steal (pages->pages, ac_paginate (context, documents->pdata[i], paper));
  g_object_unref (context);
  return pages;
}

void
ac_page_set_free (AcPageSet *pages)
{
  g_ptr_array_unref (pages->pages);
  ac_tile_cache_unref (pages->tiles);
  g_ptr_array_unref (pages->documents);
  g_free (pages);
}

int
ac_page_set_count (const AcPageSet *pages)
{
  return (int) pages->pages->len;
}

void
ac_page_set_paint (const AcPageSet *pages, int page, cairo_t *cr)
{
  g_return_if_fail (page >= 0 && page < ac_page_set_count (pages));
  const GPtrArray *strips = pages->pages->pdata[page];

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, pages->paper.width, pages->paper.height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  for (guint i = 0; i < strips->len; i++)
    ac_strip_paint (strips->pdata[i], cr, pages->tiles);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
set_metadata (cairo_surface_t *surface, const AcDocument *document)
{
  g_autofree char *title = g_utf8_make_valid (document->title ? document->title : "", -1);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((gint64) document->time * 60);
  /* GLib's calendar starts in AD 1. Left without a date, cairo would use the wall clock. */
  g_autofree char *date = time ? g_date_time_format (time, "%C%y-%m-%dT%H:%M:%SZ") : g_strdup ("0001-01-01T00:00:00Z");

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Acetate");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
}

static cairo_status_t
write_pdf (const AcPageSet *pages, GByteArray *bytes)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, pages->paper.width, pages->paper.height);
  cairo_t *cr = cairo_create (surface);

  set_metadata (surface, pages->documents->pdata[0]);
  for (int page = 0; page < ac_page_set_count (pages); page++)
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
  return status;
}

GBytes *
ac_page_set_to_pdf (const AcPageSet *pages, GError **error)
{
  if (ac_page_set_count (pages) == 0)
    {
      g_set_error_literal (error, AC_ERROR, AC_ERROR_REFUSED, _ ("There is nothing to print"));
      return NULL;
    }

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_status_t status = write_pdf (pages, bytes);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("The PDF could not be made: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
