#include "base/array.h"
#include "fixtures.h"
#include "render/map/layout.h"

enum
{
  DIVISION = 100,
  WEST,
  EAST
};

static void
add_formation (AcScene *scene, AcId id, AcId parent, const char *name)
{
  *(AcCounter *) ac_array_grow (scene->formations) =
      (AcCounter){ .id = id, .at = AC_NOWHERE, .label = g_strdup (name), .formation = parent };
}

/* Two brigades 2 km apart, each of two battalions 200 m apart. */
static AcScene *
make_division (void)
{
  AcScene *scene = fixture_scene ();

  add_formation (scene, DIVISION, AC_NO_ID, "Division");
  add_formation (scene, WEST, DIVISION, "West");
  add_formation (scene, EAST, DIVISION, "East");
  for (int i = 0; i < 4; i++)
    {
      AcCounter *counter = fixture_counter (scene, 3000 + (i < 2 ? 0 : 2000) + i % 2 * 200, 2000, "Battalion");

      counter->formation = i < 2 ? WEST : EAST;
      counter->strength_percent = 100 - 20 * i;
    }
  return scene;
}

/* The name on top of each stack, and how many it holds. */
static void
assert_shown (const AcScene *scene, double scale, const char *expected)
{
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);
  g_autoptr (AcLayout) layout = ac_layout_new (scene, scale, lettering, NULL);
  g_autoptr (GString) shown = g_string_new (NULL);

  AC_EACH (AcStack, stack, layout->stacks)
    g_string_append_printf (shown, "%s %u;", stack->top->label, ac_stack_count (stack));
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_formations_fold_a_level_at_a_time (void)
{
  g_autoptr (AcScene) scene = make_division ();

  assert_shown (scene, 0.4, "Battalion 1;Battalion 1;Battalion 1;Battalion 1;");
  assert_shown (scene, 0.1, "East 2;West 2;");
  assert_shown (scene, 0.02, "Division 4;");
}

static void
test_a_fold_stands_amid_its_members_with_their_mean_strength (void)
{
  g_autoptr (AcScene) scene = make_division ();
  g_autoptr (GArray) folds = ac_fold_formations (scene, 0.02);

  g_assert_true (ac_point_equal (g_array_index (folds, AcFold, 0).counter.at, (AcPoint){ 4100, 2000 }));
  g_assert_cmpint (g_array_index (folds, AcFold, 0).counter.strength_percent, ==, 70);
}

static void
test_a_selected_element_is_never_hidden (void)
{
  g_autoptr (AcScene) scene = make_division ();

  g_array_index (scene->counters, AcCounter, 0).selected = true;
  assert_shown (scene, 0.1, "Battalion 2;East 2;");
  g_array_index (scene->counters, AcCounter, 1).selected = true;
  assert_shown (scene, 0.1, "West 2;East 2;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/folding/a-level-at-a-time", test_formations_fold_a_level_at_a_time);
  g_test_add_func ("/folding/place-and-strength", test_a_fold_stands_amid_its_members_with_their_mean_strength);
  g_test_add_func ("/folding/selected-element", test_a_selected_element_is_never_hidden);
  return g_test_run ();
}
