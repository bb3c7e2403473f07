#pragma once

#include "umpire/system.h"

/* Every system, ending with NULL. */
extern const AcSystem *const ac_systems[];

/* A chart that explains a ruling on these facts, or NULL if it has none. */
AcDrawing *ac_ruling_chart (const AcRulingType *type, const void *facts);
