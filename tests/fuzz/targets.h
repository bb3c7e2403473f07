/* The readers that are fuzzed. Each takes any bytes, and may refuse them, but must not crash, leak or warn. */
#pragma once

#include "engine/engine.h"

typedef void FuzzFunc (GBytes *input);

/* NULL if there is none of that name. */
FuzzFunc *fuzz_target (const char *name);

FuzzFunc fuzz_campaign, fuzz_orders, fuzz_rules, fuzz_forces, fuzz_overlays, fuzz_characters;

/* A folder that lasts as long as the process. */
const char *fuzz_scratch (void);

/* Writes a file there, and gives its path. */
char *fuzz_write (const char *name, GBytes *contents);

/* Opening is slow, so an input is first tried on a fork of a kept file that stays open. NULL if none has that name. */
const AcEngine *fuzz_unplayed (const char *name);
bool fuzz_would_run (const AcEngine *engine, const AcRequest *request);
