/* History at a glance. */
#pragma once

#include "store/store.h"

typedef struct
{
  gint64 step;
  bool changed; /* The watched entity. */
  char *before; /* As it was, if the step changed it and did not make it; or NULL. */
} AcStepOutline;

/* Of AcStepOutline: each step in force, oldest first. */
GArray *ac_store_outline (AcStore *store, AcId watched, GError **error);
