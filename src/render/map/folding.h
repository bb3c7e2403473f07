/* A formation whose elements would crowd each other is shown as one counter. */
#pragma once

#include "render/map/rect.h"
#include "view/scene.h"

typedef struct
{
  AcCounter counter;  /* In the middle of its members. It borrows its text from the scene. */
  GPtrArray *members; /* The scene's AcCounter, from the top down. */
} AcFold;

/* Of AcFold: the highest formations that fold at this scale. One that is only partly selected stays open. */
GArray *ac_fold_formations (const AcScene *scene, double scale);
