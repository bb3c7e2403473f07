#include "render/sink.h"

#include "base/error.h"
#include "base/language.h"

cairo_status_t
ac_sink_write (void *sink, const unsigned char *data, unsigned length)
{
  AcSink *self = sink;

  return !self->error && g_output_stream_write_all (self->stream, data, length, NULL, NULL, &self->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

bool
ac_sink_advance (AcSink *sink, double fraction)
{
  if (sink->progress)
    sink->progress (fraction, sink->data);
  return !sink->error && !g_cancellable_set_error_if_cancelled (sink->cancellable, &sink->error);
}

bool
ac_sink_finish (AcSink *sink, cairo_status_t status, GError **error)
{
  if (ac_sink_advance (sink, 1))
    return status == CAIRO_STATUS_SUCCESS
           || ac_fail_file (error, _ ("The file could not be made: %s"), cairo_status_to_string (status));
  g_propagate_error (error, g_steal_pointer (&sink->error));
  return false;
}
