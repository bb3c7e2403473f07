#include "figures.h"

#include "base/array.h"

#include <stdio.h>

typedef struct
{
  const char *key, *unit;
  double value, budget;
  double work, baseline; /* Of a ratio, in milliseconds. */
} Figure;

static GArray *figures;

static void
note (Figure figure)
{
  if (!figures)
    figures = ac_array_new (sizeof (Figure), NULL);
  g_array_append_val (figures, figure);
}

void
note_figure (const char *key, double value, const char *unit, double budget)
{
  note ((Figure){ key, unit, value, budget });
}

void
note_ratio (const char *key, double milliseconds, double baseline_milliseconds, double budget)
{
  note ((Figure){ key, "x", milliseconds / baseline_milliseconds, budget, milliseconds, baseline_milliseconds });
}

void
print_figures_as_text (void)
{
  printf ("%-16s %11s %8s %10s %12s\n", "Key", "Figure", "At most", "Work, ms", "Baseline, ms");
  AC_EACH (Figure, figure, figures)
    {
      g_autofree char *budget = figure->budget == NO_BUDGET ? g_strdup ("") : g_strdup_printf ("%g", figure->budget);

      printf ("%-16s %8.2f %-2s %8s", figure->key, figure->value, figure->unit, budget);
      if (figure->baseline > 0)
        printf (" %10.2f %12.2f", figure->work, figure->baseline);
      putchar ('\n');
    }
}

void
print_figures_as_json (void)
{
  const char *separator = "";

  puts ("{");
  AC_EACH (Figure, figure, figures)
    printf ("  \"%s\": %.3f,\n", figure->key, figure->value);
  printf ("  \"milliseconds\": {");
  AC_EACH (Figure, figure, figures)
    if (figure->baseline > 0)
      {
        printf ("%s\n    \"%s\": { \"work\": %.2f, \"baseline\": %.2f }", separator, figure->key, figure->work,
                figure->baseline);
        separator = ",";
      }
  puts ("\n  }\n}");
}

bool
budgets_are_met (void)
{
  bool met = true;

  AC_EACH (Figure, figure, figures)
    if (figure->budget != NO_BUDGET && figure->value > figure->budget)
      {
        g_printerr ("%s is over its budget of %g.\n", figure->key, figure->budget);
        met = false;
      }
  return met;
}
