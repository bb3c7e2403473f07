/* A campaign that plays itself: each side's staff gives its orders, and the referee takes every default. */
#pragma once

#include "engine/engine.h"

/* Plays until the turn has gone up by `turns`, or the campaign is finished. Each command is a step of history; all of
 * them take effect, or none. Gives the turns played, or -1. */
int ac_engine_autoplay (AcEngine *engine, int turns, GError **error);
