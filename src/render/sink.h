#pragma once

#include "base/progress.h"

#include <cairo.h>
#include <gio/gio.h>
#include <stdbool.h>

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
