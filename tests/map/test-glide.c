#include "app/map/glide.h"
#include "base/array.h"
#include "fixtures.h"

/* The first counter has come this way, and a second stands still. */
static AcScene *
scene_after (const AcPoint *passed, guint count)
{
  AcScene *scene = fixture_scene ();

  fixture_counter (scene, passed[count - 1].x, passed[count - 1].y, "Able")->passed =
      g_array_append_vals (ac_array_new (sizeof (AcPoint), NULL), passed, count);
  fixture_counter (scene, 5000, 4000, "Baker");
  return scene;
}

static const AcPoint march[] = { { 1000, 1000 }, { 2000, 1000 }, { 2000, 2000 } };

static void
assert_at (const GArray *glides, const AcScene *scene, int x, int y)
{
  g_assert_cmpuint (glides->len, ==, 1);

  AcCounter counter = ac_glide_counter ((const AcGlide *) glides->data, (const AcCounter *) scene->counters->data);
  g_assert_cmpint (counter.at.x, ==, x);
  g_assert_cmpint (counter.at.y, ==, y);
}

static void
test_follows_the_march (void)
{
  g_autoptr (AcScene) before = scene_after (march, 1);
  g_autoptr (AcScene) after = scene_after (march, 3);
  g_autoptr (GArray) glides = ac_glides_between (before, after, NULL, AC_NO_ID);
  g_autoptr (AcScene) still = ac_glides_leave_out (glides, after);

  assert_at (glides, after, 1000, 1000);
  g_assert_cmpuint (still->counters->len, ==, 1);
  g_assert_cmpstr (g_array_index (still->counters, AcCounter, 0).label, ==, "Baker");
  g_assert_true (ac_glides_advance (glides, AC_GLIDE_LEG_SECONDS));
  assert_at (glides, after, 2000, 1000);

  /* A new selection gives the same places again. */
  g_autoptr (GArray) continued = ac_glides_between (after, after, glides, AC_NO_ID);
  assert_at (continued, after, 2000, 1000);
  g_assert_false (ac_glides_advance (continued, AC_GLIDE_LEG_SECONDS));
  assert_at (continued, after, 2000, 2000);
}

static void
test_an_undo_goes_straight_back (void)
{
  g_autoptr (AcScene) before = scene_after (march, 3);
  g_autoptr (AcScene) after = scene_after (march, 1);
  g_autoptr (GArray) glides = ac_glides_between (before, after, NULL, AC_NO_ID);

  ac_glides_advance (glides, AC_GLIDE_LEG_SECONDS / 2);
  assert_at (glides, after, 1500, 1500);
}

static void
test_a_dropped_counter_does_not_glide (void)
{
  g_autoptr (AcScene) before = scene_after (march, 1);
  g_autoptr (AcScene) after = scene_after (march, 2);
  g_autoptr (GArray) glides = ac_glides_between (before, after, NULL, 1);

  g_assert_cmpuint (glides->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/glide/follows-the-march", test_follows_the_march);
  g_test_add_func ("/glide/an-undo-goes-straight-back", test_an_undo_goes_straight_back);
  g_test_add_func ("/glide/a-dropped-counter-does-not-glide", test_a_dropped_counter_does_not_glide);
  return g_test_run ();
}
