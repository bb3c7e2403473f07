#include "engine/tables.h"
#include "game.h"
#include "rules/asl/posture.h"
#include "rules/registry.h"

static void
test_bands (void)
{
  static const struct
  {
    AcBand second;
    bool sound;
  } cases[] = { { { 6, 9 }, true }, { { 6, 6 }, true }, { { 7, 9 }, false }, { { 5, 9 }, false }, { { 6, 5 }, false } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GError *error = NULL;
      g_autofree char *text = g_strdup_printf ("{\"rows\": [{\"from\": 1, \"to\": 5}, {\"from\": %d, \"to\": %d}]}",
                                               cases[i].second.from, cases[i].second.to);
      g_autoptr (AcEntity) table = ac_entity_from_text (&ac_posture_roll_table, 1, text, &error);

      g_assert_cmpint (table != NULL, ==, cases[i].sound);
      if (!table)
        assert_refused (&error, "a gap or an overlap at row 2");
    }
}

static void
test_a_table_needs_rows (void)
{
  GError *error = NULL;

  g_assert_null (ac_entity_from_text (&ac_posture_roll_table, 1, "{\"rows\": []}", &error));
  assert_refused (&error, "empty");
}

static void
test_one_row_for_each_choice (void)
{
  g_autoptr (AcWorld) tables = ac_tables_new (ac_systems);
  g_autoptr (AcWorld) fork = ac_world_fork (tables);
  AcTable *table = ac_world_edit (fork, ac_world_only (fork, &ac_posture_table));
  GError *error = NULL;

  g_assert_true (ac_entity_check (&table->entity, NULL));
  g_array_append_vals (table->rows, ac_posture (tables, AC_FLIGHT), 1);
  ac_entity_check (&table->entity, &error);
  assert_refused (&error, "too many rows");

  g_array_set_size (table->rows, AC_FLIGHT);
  ac_entity_check (&table->entity, &error);
  assert_refused (&error, "Row 9 of the table Postures must be for “Flight”");

  g_array_remove_index (table->rows, AC_HASTY_ATTACK);
  ac_entity_check (&table->entity, &error);
  assert_refused (&error, "Row 2 of the table Postures must be for “Hasty Attack”");
}

static void
test_numbers_off_the_ends (void)
{
  g_autoptr (AcWorld) tables = ac_tables_new (ac_systems);
  const AcPostureBand *low = ac_table_band (tables, &ac_posture_roll_table, -50);
  const AcPostureBand *high = ac_table_band (tables, &ac_posture_roll_table, 500);

  g_assert_cmpint (low->posture, ==, AC_PURSUIT);
  g_assert_cmpint (high->posture, ==, AC_FLIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/bands", test_bands);
  g_test_add_func ("/tables/a-table-needs-rows", test_a_table_needs_rows);
  g_test_add_func ("/tables/one-row-for-each-choice", test_one_row_for_each_choice);
  g_test_add_func ("/tables/numbers-off-the-ends", test_numbers_off_the_ends);
  return g_test_run ();
}
