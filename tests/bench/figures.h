/* What the benchmark has found, to be printed at the end. */
#pragma once

#include <stdbool.h>

#define NO_BUDGET 0

/* `unit` is static. */
void note_figure (const char *key, double value, const char *unit, double budget);

/* Some work against its baseline from the same run. */
void note_ratio (const char *key, double milliseconds, double baseline_milliseconds, double budget);

void print_figures_as_text (void);
void print_figures_as_json (void);

/* Names each figure that is over its budget. */
bool budgets_are_met (void);
