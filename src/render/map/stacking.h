#pragma once

#include "render/map/layout.h"

/* Gives AcStack, top first. A selected counter is on top of its stack, and the stack stands where its top one does. */
GArray *ac_stack_counters (const AcScene *scene, const GArray *folds, double scale, const AcPrintArea *print);
