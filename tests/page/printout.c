#include "printout.h"

#include <glib/gstdio.h>
#include <string.h>

/* A third of an inch: more than the edge that an office printer cannot reach. */
#define MARGIN 24

static GBytes *
read_no_tile (gpointer data, const char *picture, AcTileAddress address)
{
  return NULL;
}

static char *
output_of (const char *const *command)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;
  int status;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  g_assert_cmpint (status, ==, 0);
  return output;
}

static void
read_back (AcPrintout *printout)
{
  g_autofree char *path = NULL;
  gsize size;
  const char *data = g_bytes_get_data (printout->pdf, &size);

  g_assert_true (g_close (g_file_open_tmp ("sheet-XXXXXX.pdf", &path, NULL), NULL));
  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  printout->info = output_of ((const char *[]){ "pdfinfo", "-enc", "UTF-8", "-rawdates", path, NULL });
  printout->text = output_of ((const char *[]){ "pdftotext", "-enc", "UTF-8", "-layout", path, "-", NULL });
  g_autofree char *html = output_of ((const char *[]){ "pdftotext", "-bbox", path, "-", NULL });
  printout->boxes = g_strdup (strstr (html, "<body>"));
  g_unlink (path);

  /* A form feed ends each page. */
  g_autofree char *trimmed = g_strchomp (g_strdup (printout->text));
  printout->sheets = g_strsplit (trimmed, "\f", -1);
  g_assert_cmpint (g_strv_length (printout->sheets), ==, ac_page_set_count (printout->pages));
}

AcPrintout *
ac_printout_new (AcPaper paper, AcDocument *first, ...)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (read_no_tile, NULL, NULL);
  g_autoptr (GError) error = NULL;
  AcPrintout *printout = g_new0 (AcPrintout, 1);
  va_list others;

  va_start (others, first);
  for (AcDocument *document = first; document; document = va_arg (others, AcDocument *))
    g_ptr_array_add (documents, document);
  va_end (others);
  printout->paper = paper;
  printout->pages = ac_page_set_new (documents, paper, tiles);
  printout->pdf = ac_page_set_to_pdf (printout->pages, &error);
  g_assert_no_error (error);
  read_back (printout);
  return printout;
}

void
ac_printout_free (AcPrintout *printout)
{
  ac_page_set_free (printout->pages);
  g_bytes_unref (printout->pdf);
  g_free (printout->info);
  g_free (printout->text);
  g_strfreev (printout->sheets);
  g_free (printout->boxes);
  g_free (printout);
}

int
ac_count_occurrences (const char *text, const char *part)
{
  int count = 0;

  for (const char *at = strstr (text, part); at; at = strstr (at + 1, part))
    count++;
  return count;
}

void
ac_printout_assert_words (const AcPrintout *printout, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);

  for (GStrv word = each; *word; word++)
    if (ac_count_occurrences (printout->boxes, *word) != 1)
      g_test_fail_printf ("%s is printed %d times", *word, ac_count_occurrences (printout->boxes, *word));
}

typedef struct
{
  double left, top, right, bottom;
} Box;

static double
number_after (const char *line, const char *prefix)
{
  return g_ascii_strtod (strstr (line, prefix) + strlen (prefix), NULL);
}

static void
check_word (const AcPrintout *printout, const char *line, GArray *earlier)
{
  Box box = { number_after (line, "xMin=\""), number_after (line, "yMin=\""), number_after (line, "xMax=\""),
              number_after (line, "yMax=\"") };
  /* Poppler's box is as tall as the font, so those of neighbouring lines touch. The middle half is the letters. */
  double slack = (box.bottom - box.top) / 4;

  box = (Box){ box.left + 0.1, box.top + slack, box.right - 0.1, box.bottom - slack };
  if (box.left < MARGIN || box.top < MARGIN || box.right > printout->paper.width - MARGIN
      || box.bottom > printout->paper.height - MARGIN)
    g_test_fail_printf ("In the margin: %s", line);
  for (guint i = 0; i < earlier->len; i++)
    {
      Box other = g_array_index (earlier, Box, i);

      if (box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom)
        g_test_fail_printf ("Over another word: %s", line);
    }
  g_array_append_val (earlier, box);
}

/* The page is painted over black, as a dark window would be. */
static int
count_marks_in_margins (const AcPrintout *printout, int page)
{
  int width = (int) printout->paper.width;
  int height = (int) printout->paper.height;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  int count = 0;

  ac_page_set_paint (printout->pages, page, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (surface);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel++)
      if (x < MARGIN || y < MARGIN || x >= width - MARGIN || y >= height - MARGIN)
        count += (*pixel & 0xffffff) != 0xffffff;
  cairo_surface_destroy (surface);
  return count;
}

void
ac_printout_assert_tidy (const AcPrintout *printout)
{
  g_auto (GStrv) lines = g_strsplit_set (printout->boxes, "\n", -1);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (Box));

  for (GStrv line = lines; *line; line++)
    if (strstr (*line, "<page "))
      g_array_set_size (earlier, 0);
    else if (strstr (*line, "<word "))
      check_word (printout, *line, earlier);
  for (int page = 0; page < ac_page_set_count (printout->pages); page++)
    g_assert_cmpint (count_marks_in_margins (printout, page), ==, 0);
}
