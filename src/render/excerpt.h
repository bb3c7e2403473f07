/* Part of a map, on its way to a picture file or to sheets of paper. Any thread may call these. */
#pragma once

#include "base/progress.h"
#include "render/map-painter.h"

#include <gio/gio.h>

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

/* Where a long job's bytes go. All but the stream may be NULL. */
typedef struct
{
  GOutputStream *stream;
  GCancellable *cancellable;
  AcProgressFunc progress;
  gpointer data;
  GError *error; /* The first, after which nothing more is written. */
} AcSink;

/* A cairo_write_func_t. */
cairo_status_t ac_sink_write (void *sink, const unsigned char *data, unsigned length);

/* False once it has failed or been cancelled. */
bool ac_sink_advance (AcSink *sink, double fraction);

/* Hands over its error, or else cairo's. */
bool ac_sink_finish (AcSink *sink, cairo_status_t status, GError **error);

/* Enough to show the picture's detail, within reason. */
int ac_usual_export_pixels (const AcGround *ground);

/* `pixels` is the longer side. A PNG is written a band at a time, so its size does not matter to memory. */
bool ac_excerpt_write_png (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error);
bool ac_excerpt_write_svg (const AcExcerpt *excerpt, AcTileCache *tiles, int pixels, AcSink *sink, GError **error);
