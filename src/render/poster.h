/* A map at a true scale, over as many overlapping sheets as that takes. */
#pragma once

#include "render/excerpt.h"

#define AC_POSTER_MAX_SHEETS 200
#define AC_POSTER_OVERLAP_MM 10

typedef struct
{
  double width, height;
} AcPaper;

typedef struct
{
  int scale;  /* 25000 for 1:25,000. With 0, it is as large as will fit on… */
  int across; /* …so many sheets each way. */
} AcPosterSize;

typedef struct
{
  AcPaper paper; /* Turned on its side, if that takes fewer sheets or shows more. */
  double scale;
  int columns, rows;
} AcPoster;

bool ac_poster_plan (const AcExcerpt *excerpt, AcPosterSize size, AcPaper paper, AcPoster *poster, GError **error);

/* Sheets are counted in reading order. */
void ac_poster_paint (const AcPoster *poster, const AcExcerpt *excerpt, AcTileCache *tiles, int sheet, cairo_t *cr);

/* “1:25 000” */
char *ac_poster_scale_text (const AcPoster *poster);
