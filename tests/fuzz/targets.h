/* The readers that are fuzzed. Each takes any bytes, and may refuse them, but must not crash, leak or warn. */
#pragma once

#include <glib.h>

typedef void FuzzFunc (GBytes *input);

/* NULL if there is none of that name. */
FuzzFunc *fuzz_target (const char *name);

FuzzFunc fuzz_campaign, fuzz_orders, fuzz_rules;

/* A folder that lasts as long as the process. */
const char *fuzz_scratch (void);
