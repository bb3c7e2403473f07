/* What a plan says of its columns, whether it was guessed or corrected. */
#include "formats/orbat/builder.h"

const AcChoice ac_blanks_choices[] = {
  { "guess", N_ ("Guess") },
  { "above", N_ ("The same as above") },
  { "none", N_ ("No formation") },
  { NULL },
};

bool
ac_use_is_shared (AcColumnUse use)
{
  return use == AC_USE_NOTHING || use == AC_USE_REST_OF_NAME || use == AC_USE_FORMATION || use == AC_USE_NOTES
         || use == AC_USE_TALLY;
}

int
ac_orbat_plan_find (const AcOrbatPlan *plan, AcColumnUse use)
{
  for (guint column = 0; column < plan->cells->width; column++)
    if (plan->uses[column] == use)
      return (int) column;
  return -1;
}

void
ac_orbat_plan_set (AcOrbatPlan *plan, guint column, AcColumnUse use)
{
  if (!ac_use_is_shared (use) && ac_orbat_plan_find (plan, use) >= 0)
    plan->uses[ac_orbat_plan_find (plan, use)] = AC_USE_NOTHING;
  plan->uses[column] = use;
}

char *
ac_orbat_column_title (const AcOrbatPlan *plan, guint column)
{
  g_autofree char *letters = ac_column_letters (column);
  const char *heading = plan->headings >= 0 ? ac_cell (plan->cells, plan->headings, column) : "";

  return *heading ? ac_quotable (heading) : g_strdup_printf (_ ("Column %s"), letters);
}

AcChoice
ac_orbat_use (const AcOrbatScheme *scheme, AcColumnUse use)
{
  if (use < AC_USE_FIRST_OWN)
    return ac_column_use_choices[use];
  if (use - AC_USE_FIRST_OWN >= ac_orbat_column_count (scheme))
    return (AcChoice){ NULL };

  const AcOrbatColumn *column = &scheme->columns[use - AC_USE_FIRST_OWN];
  return (AcChoice){ column->field, ac_orbat_column_heading (column) };
}

static guint
count_distinct (const AcOrbatPlan *plan, guint column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = plan->headings + 1; row < plan->cells->rows->len; row++)
    g_hash_table_add (seen, (gpointer) ac_cell (plan->cells, row, column));
  return g_hash_table_size (seen);
}

static int
by_echelon (gconstpointer a, gconstpointer b, gpointer plan)
{
  const AcColumnUse *uses = ((const AcOrbatPlan *) plan)->uses;

  return (int) uses[*(const guint *) a] - (int) uses[*(const guint *) b];
}

guint
ac_orbat_levels (const AcOrbatPlan *plan, guint *columns)
{
  int name = ac_orbat_plan_find (plan, AC_USE_NAME);
  guint count = 0;

  for (guint column = 0; column < plan->cells->width; column++)
    if (ac_use_is_level (plan->uses[column]))
      columns[count++] = column;
  if (count < 2 || ac_orbat_plan_find (plan, AC_USE_FORMATION) < 0)
    {
      g_qsort_with_data (columns, (int) count, sizeof *columns, by_echelon, (gpointer) plan);
      return count;
    }

  /* The end with fewer names is the larger, or else the end that is further from the units' own. */
  guint first = count_distinct (plan, columns[0]);
  guint last = count_distinct (plan, columns[count - 1]);
  for (guint i = 0; (first == last ? name >= 0 && name < (int) columns[0] : first > last) && i < count / 2; i++)
    {
      guint other = columns[count - 1 - i];

      columns[count - 1 - i] = columns[i];
      columns[i] = other;
    }
  return count;
}
