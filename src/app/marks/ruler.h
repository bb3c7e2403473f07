/* The instrument that measures a path. What it has measured stays on the map until the next path is begun. */
#pragma once

#include "app/marks/tracer.h"

typedef struct
{
  AcTracer tracer;
  GtkWidget *bar;
  GArray *laid; /* AcPoint */
} AcRuler;

void ac_ruler_init (AcRuler *self, GtkWidget *bar);
void ac_ruler_clear (AcRuler *self);
