#include "app/print/print-job.h"

#include "app/print/print-name.h"

#include <math.h>

/* Printers round their paper sizes, so one that is this near is the same paper. */
#define SAME_SCALE 0.005

typedef struct
{
  AcPageSet *pages;
  AcPaper paper;
} Job;

static void
free_job (gpointer data, GClosure *closure)
{
  Job *job = data;

  ac_page_set_free (job->pages);
  g_free (job);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  AcPaper sheet = { gtk_print_context_get_width (context), gtk_print_context_get_height (context) };
  double scale = MIN (sheet.width / job->paper.width, sheet.height / job->paper.height);

  if (fabs (scale - 1) < SAME_SCALE)
    scale = 1;
  cairo_save (cr);
  cairo_translate (cr, (sheet.width - job->paper.width * scale) / 2, (sheet.height - job->paper.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  ac_page_set_paint (job->pages, page, cr);
  cairo_restore (cr);
}

static void
set_defaults (GtkPrintOperation *operation, const GPtrArray *documents, const char *paper_name)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (paper_name);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *name = ac_print_name (documents);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_print_settings_set_paper_size (settings, size);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  /* Two-sided printing would put one side's secrets on the back of another's sheet. */
  if (documents->len > 1)
    gtk_print_settings_set_duplex (settings, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_job_name (operation, name);
}

GtkPrintOperation *
ac_print_job_new (GPtrArray *documents, AcPaper paper, const char *paper_name, AcTileCache *tiles)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  Job *job = g_new (Job, 1);

  *job = (Job){ ac_page_set_new (documents, paper, tiles), paper };
  set_defaults (operation, documents, paper_name);
  gtk_print_operation_set_n_pages (operation, ac_page_set_count (job->pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), job, free_job, G_CONNECT_DEFAULT);
  return operation;
}

AcPaper
ac_default_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? AC_PAPER_LETTER : AC_PAPER_A4;
}
