/* The referee's changes to the price tables. */
#include "rules/asl/purchases/prices.h"
#include "rules/asl/purchases/rulings.h"
#include "rules/asl/units/editing.h"

static const AcField price_fields[] = {
  AC_RECORDS (AcPriceArgs, modules, N_ ("OBA modules"), &ac_oba_row_record),
  AC_RECORDS (AcPriceArgs, works, N_ ("Fortifications"), &ac_work_row_record),
  AC_RECORDS (AcPriceArgs, availability, N_ ("Availability"), &ac_availability_row_record),
  AC_INT (AcPriceArgs, san, N_ ("BPV for a SAN increase"), 1, AC_DEAREST_EXTRA, .initial = 1),
  AC_INT (AcPriceArgs, mol, N_ ("BPV for one squad’s MOL"), 1, AC_DEAREST_EXTRA, .initial = 1),
  { NULL },
};

/* In the order of the fields. */
static const AcKind *const listed[] = { &ac_oba_table, &ac_work_table, &ac_availability_table };

static void
suggest_prices (const AcWorld *world, void *data)
{
  AcPriceArgs *args = data;

  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    ac_value_copy (&price_fields[i], ac_field_value (&price_fields[i], args),
                   &((const AcTable *) ac_world_only (world, listed[i]))->rows);
  args->san = ac_extra (world, AC_EXTRA_SAN)->bpv;
  args->mol = ac_extra (world, AC_EXTRA_MOL)->bpv;
}

static bool
check_names (const AcWorld *world, GError **error)
{
  AC_EACH (AcObaRow, row, ac_table_rows (world, &ac_oba_table))
    {
      if (!ac_nation_needed (world, row->nation, error))
        return false;
      if (ac_oba_find (world, row->nation, row->name) != row)
        return ac_refuse (error, _ ("Two %s modules are called “%s”."), row->nation, row->name);
    }
  AC_EACH (AcWorkRow, row, ac_table_rows (world, &ac_work_table))
    if (ac_work_find (world, row->name) != row)
      return ac_refuse (error, _ ("Two fortifications are called “%s”."), row->name);
  return true;
}

static bool
set_prices (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPriceArgs *args = data;
  AcWorld *world = umpire->world;
  GArray *extras = ac_rows_edit (world, &ac_extra_table);

  if (ac_length (args->availability) == 0)
    return ac_refuse (error, _ ("The availability chart needs at least one row."));
  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    ac_value_copy (&price_fields[i], &((AcTable *) ac_world_edit (world, ac_world_only (world, listed[i])))->rows,
                   ac_field_value (&price_fields[i], args));
  g_array_index (extras, AcExtraRow, AC_EXTRA_SAN).bpv = args->san;
  g_array_index (extras, AcExtraRow, AC_EXTRA_MOL).bpv = args->mol;
  ac_log (umpire, N_ ("Changed the prices"));
  return check_names (world, error);
}

const AcCommand ac_asl_prices = { "asl.prices", N_ ("Prices"), AC_RECORD (AcPriceArgs, price_fields), set_prices,
                                  suggest_prices };
