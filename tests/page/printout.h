/* Documents printed to a PDF and read back by Poppler, which shares no code with the layout. */
#pragma once

#include "render/page-set.h"

typedef struct
{
  AcPaper paper;
  AcPageSet *pages;
  GBytes *pdf;
  char *info;   /* From pdfinfo. */
  char *text;   /* From pdftotext. */
  GStrv sheets; /* The text of each page. */
  char *boxes;  /* Each word with its box. */
} AcPrintout;

/* Takes the documents, which end with NULL. */
AcPrintout *ac_printout_new (AcPaper paper, AcDocument *first, ...) G_GNUC_NULL_TERMINATED;
void ac_printout_free (AcPrintout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPrintout, ac_printout_free)

int ac_count_occurrences (const char *text, const char *part);

/* Each of `words` appears exactly once. */
void ac_printout_assert_words (const AcPrintout *printout, const char *words);

/* No word overlaps another or strays into a margin, and every margin is pure white. */
void ac_printout_assert_tidy (const AcPrintout *printout);
