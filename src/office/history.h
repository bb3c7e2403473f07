/* The campaign's history as a document. */
#pragma once

#include "engine/engine.h"

/* Each turn has its maps, so a longer history is printed in parts. */
#define AC_MOST_HISTORY_TURNS 100

/* A list of one AcDocument: the turns from `first` to `last`, each as it ended. The referee's has the truth beside each
 * side's belief; anybody else's has only what they knew. */
GPtrArray *ac_office_history (const AcEngine *engine, AcId audience, int first, int last, GError **error);
