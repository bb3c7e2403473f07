/* Part of a map, on its way to a picture file or to sheets of paper. Any thread may call these. */
#pragma once

#include "render/map-painter.h"
#include "render/sink.h"

#define AC_EXCERPT_MIN_PIXELS 200
#define AC_EXCERPT_MAX_PIXELS 20000

typedef struct
{
  AcScene *scene;
  AcRect area; /* In metres. */
  bool bare;   /* There is no ground: it is for clear plastic. */
  char *title, *subtitle;
  int time; /* Game time, which dates a PDF. */
} AcExcerpt;

/* The caller fills in the members, which it then owns and which never change again. */
AcExcerpt *ac_excerpt_new (void);
AcExcerpt *ac_excerpt_ref (AcExcerpt *excerpt);
void ac_excerpt_unref (AcExcerpt *excerpt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcExcerpt, ac_excerpt_unref)

bool ac_excerpt_is_to_scale (const AcExcerpt *excerpt);

/* Enough to show the picture's detail, within reason. */
int ac_usual_export_pixels (const AcGround *ground);

/* `pixels` is the longer side. A PNG is written a band at a time, so its size does not matter to memory. */
bool ac_excerpt_write_png (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error);
bool ac_excerpt_write_svg (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error);
