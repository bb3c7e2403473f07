/* Counters on their way from their places in one scene to those in the next. It knows nothing of GTK. */
#pragma once

#include "view/scene.h"

#define AC_GLIDE_LEG_SECONDS 0.35

typedef struct
{
  AcId counter;
  GArray *way; /* AcPoint: two or more. */
  AcVec first_room;
  double seconds, elapsed;
} AcGlide;

GArray *ac_glides_new (void);

/* A glide for each counter that has moved, except `dropped`. One of `under_way` goes on if its goal is the same. */
GArray *ac_glides_between (const AcScene *before, const AcScene *after, const GArray *under_way, AcId dropped);

/* Gives whether any has yet to arrive. */
bool ac_glides_advance (GArray *glides, double seconds);

/* A new scene without their counters. */
AcScene *ac_glides_leave_out (const GArray *glides, const AcScene *scene);

/* The counter as it is now. It borrows its text from `arrived`. */
AcCounter ac_glide_counter (const AcGlide *glide, const AcCounter *arrived);
