#include "app/print/print-job.h"

#include <math.h>

/* Printers round their paper sizes, so one that is this near is the same paper. */
#define SAME_SCALE 0.005

static void
release_pages (gpointer pages, GClosure *closure)
{
  ac_page_set_free (pages);
}

static void
paint_fitted (const AcPageSet *pages, int page, cairo_t *cr, AcPaper sheet)
{
  AcPaper paper = ac_page_set_paper (pages);
  double scale = MIN (sheet.width / paper.width, sheet.height / paper.height);

  if (fabs (scale - 1) < SAME_SCALE)
    scale = 1;
  cairo_save (cr);
  cairo_translate (cr, (sheet.width - paper.width * scale) / 2, (sheet.height - paper.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  ac_page_set_paint (pages, page, cr);
  cairo_restore (cr);
}

typedef struct
{
  const AcPageSet *pages;
  int page;
  cairo_t *cr;
  AcPaper sheet;
} Drawing;

static void
draw_in_thread (GTask *task, gpointer operation, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;

  paint_fitted (drawing->pages, drawing->page, drawing->cr, drawing->sheet);
  g_task_return_boolean (task, TRUE);
}

static void
finish_page (GObject *operation, GAsyncResult *result, gpointer unused)
{
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (operation));
}

/* A sheet of a map takes long enough to freeze the window. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const AcPageSet *pages)
{
  Drawing drawing = { pages,
                      page,
                      gtk_print_context_get_cairo_context (context),
                      { gtk_print_context_get_width (context), gtk_print_context_get_height (context) } };

  if (!ac_page_set_poster (pages))
    {
      paint_fitted (pages, page, drawing.cr, drawing.sheet);
      return;
    }

  g_autoptr (GTask) task = g_task_new (operation, NULL, finish_page, NULL);
  gtk_print_operation_set_defer_drawing (operation);
  g_task_set_task_data (task, g_memdup2 (&drawing, sizeof drawing), g_free);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
set_defaults (GtkPrintOperation *operation, AcPaper paper, const char *name, const char *paper_name, bool one_sided)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (paper_name);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  GtkPageOrientation way = paper.width > paper.height ? GTK_PAGE_ORIENTATION_LANDSCAPE : GTK_PAGE_ORIENTATION_PORTRAIT;

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, way);
  gtk_print_settings_set_paper_size (settings, size);
  gtk_print_settings_set_orientation (settings, way);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  if (one_sided)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_job_name (operation, name);
}

GtkPrintOperation *
ac_print_job_new (const AcPageSet *pages, const char *name, const char *paper_name, bool one_sided)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();

  set_defaults (operation, ac_page_set_paper (pages), name, paper_name, one_sided);
  gtk_print_operation_set_n_pages (operation, ac_page_set_count (pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), ac_page_set_ref (pages), release_pages,
                         G_CONNECT_DEFAULT);
  return operation;
}

AcPaper
ac_default_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? AC_PAPER_LETTER : AC_PAPER_A4;
}
