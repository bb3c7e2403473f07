/* History at a glance. */
#pragma once

#include "store/store.h"

typedef struct
{
  gint64 step;
  char *label;
  char *before; /* The watched entity as it was, if the step changed it; or NULL. */
} AcStepOutline;

/* Of AcStepOutline: each step in force, oldest first. */
GArray *ac_store_outline (AcStore *store, AcId watched, GError **error);
