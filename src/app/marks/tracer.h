/* An instrument that collects a path: dragged out by hand, clicked point by point, or both. */
#pragma once

#include "app/map/instrument.h"

typedef struct AcTracer AcTracer;

struct AcTracer
{
  AcInstrument instrument;

  /* How the next path is taken. */
  double tolerance; /* In pixels: how far a dragged line may be straightened. */
  bool by_hand_only, closed, one_point;
  AcVec (*snap) (AcTracer *self, AcVec metres);
  void (*changed) (AcTracer *self); /* May be NULL. */
  void (*finished) (AcTracer *self, GArray *points, bool by_hand);

  GArray *points; /* AcPoint: placed so far. */
  GArray *stroke; /* AcVec: the drag in hand. */
  AcTouch latest;
};

void ac_tracer_init (AcTracer *self, const AcInstrumentClass *klass);
void ac_tracer_clear (AcTracer *self);

/* AcPoint: the path as it would be if it ended at the pointer. Empty if none is begun. */
GArray *ac_tracer_path (AcTracer *self);

/* Whether it is one drag and no more. */
bool ac_tracer_is_by_hand (const AcTracer *self);

bool ac_tracer_press (AcInstrument *instrument, AcTouch touch);
void ac_tracer_drag (AcInstrument *instrument, AcTouch touch);
void ac_tracer_release (AcInstrument *instrument, AcTouch touch);
void ac_tracer_hover (AcInstrument *instrument, AcTouch touch);
bool ac_tracer_key (AcInstrument *instrument, guint key, GdkModifierType state);
bool ac_tracer_reset (AcInstrument *instrument);

#define AC_TRACER_INPUT                                                                                                \
  .press = ac_tracer_press, .drag = ac_tracer_drag, .release = ac_tracer_release, .hover = ac_tracer_hover,            \
  .key = ac_tracer_key
