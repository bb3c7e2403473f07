#include "app/map/viewport.h"
#include "fixtures.h"

#define assert_near(vec, expected_x, expected_y, within)                                                               \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_assert_cmpfloat_with_epsilon ((vec).x, expected_x, within);                                                      \
    g_assert_cmpfloat_with_epsilon ((vec).y, expected_y, within);                                                      \
  }                                                                                                                    \
  G_STMT_END

static const AcVec origin = { 0, 0 };
static const AcVec far_corner = { 10000, 5000 };

/* Less two margins of 16, the 10 km sheet has 1000 pixels: a tenth of a pixel to the metre. */
static AcViewport
fitted (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  AcViewport viewport = ac_viewport_make ();

  ac_viewport_set_scene (&viewport, scene);
  ac_viewport_resize (&viewport, (AcVec){ 1032, 800 });
  return viewport;
}

static void
test_first_sight_is_whole_and_centred (void)
{
  AcViewport viewport = fitted ();

  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.1, 1e-9);
  assert_near (ac_viewport_to_widget (&viewport, origin), 16, 150, 1e-6);
  assert_near (ac_viewport_to_metres (&viewport, (AcVec){ 1016, 650 }), 10000, 5000, 1e-6);
}

static void
test_fits_on_resize_until_moved (void)
{
  AcViewport viewport = fitted ();

  ac_viewport_resize (&viewport, (AcVec){ 1032, 282 });
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.05, 1e-9);

  /* Dragging 10 pixels east brings ground 200 m further west to the middle. */
  ac_viewport_pan (&viewport, (AcVec){ 10, 0 });
  ac_viewport_resize (&viewport, (AcVec){ 2000, 1000 });
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.05, 1e-9);
  assert_near (ac_viewport_to_metres (&viewport, (AcVec){ 1000, 500 }), 4800, 2500, 1e-3);
}

static void
test_zoom_keeps_ground_under_pointer (void)
{
  AcViewport viewport = fitted ();
  AcVec pointer = { 316, 250 };

  for (int i = 0; i < 100; i++)
    {
      ac_viewport_zoom (&viewport, i % 20 < 10 ? 1.25 : 0.8, pointer);
      assert_near (ac_viewport_to_widget (&viewport, (AcVec){ 3000, 1000 }), pointer.x, pointer.y, 0.51);
    }
}

static void
test_zoom_is_limited (void)
{
  AcViewport viewport = fitted ();

  /* Eight screen pixels to a picture pixel of 10 m, and a quarter of the fitted size. */
  ac_viewport_zoom (&viewport, 1e9, origin);
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.8, 1e-9);
  ac_viewport_zoom (&viewport, 1e-9, origin);
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.025, 1e-9);
}

static void
test_map_cannot_be_lost (void)
{
  AcViewport viewport = fitted ();

  ac_viewport_pan (&viewport, (AcVec){ 1e7, 1e7 });
  assert_near (ac_viewport_to_widget (&viewport, origin), 1032 - AC_VIEWPORT_FOOTHOLD, 800 - AC_VIEWPORT_FOOTHOLD,
               0.51);
  ac_viewport_pan (&viewport, (AcVec){ -1e7, -1e7 });
  assert_near (ac_viewport_to_widget (&viewport, far_corner), AC_VIEWPORT_FOOTHOLD, AC_VIEWPORT_FOOTHOLD, 0.51);
}

static void
test_fit_includes_stray_counters (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  AcViewport viewport = fitted ();

  fixture_counter (scene, -10000, 2500, "Stray");
  fixture_counter (scene, AC_NOWHERE.x, AC_NOWHERE.y, "In reserve");
  ac_viewport_set_scene (&viewport, scene);
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.1, 1e-9);

  /* 20 km in 1032 - 56 - 16 pixels. */
  ac_viewport_fit (&viewport);
  g_assert_cmpfloat_with_epsilon (viewport.scale, 0.048, 1e-9);
  assert_near (ac_viewport_to_widget (&viewport, (AcVec){ -10000, 2500 }), 56, 400, 0.51);
}

static void
test_reveal_moves_only_if_it_must (void)
{
  AcViewport viewport = fitted ();

  ac_viewport_reveal (&viewport, origin);
  g_assert_true (viewport.fitting);
  ac_viewport_zoom (&viewport, 4, (AcVec){ 516, 400 });
  ac_viewport_reveal (&viewport, (AcVec){ 5500, 2500 });
  assert_near (ac_viewport_to_widget (&viewport, (AcVec){ 5000, 2500 }), 516, 400, 0.51);
  ac_viewport_reveal (&viewport, (AcVec){ 9000, 1000 });
  assert_near (ac_viewport_to_widget (&viewport, (AcVec){ 9000, 1000 }), 516, 400, 0.51);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/first-sight-is-whole-and-centred", test_first_sight_is_whole_and_centred);
  g_test_add_func ("/viewport/fits-on-resize-until-moved", test_fits_on_resize_until_moved);
  g_test_add_func ("/viewport/zoom-keeps-ground-under-pointer", test_zoom_keeps_ground_under_pointer);
  g_test_add_func ("/viewport/zoom-is-limited", test_zoom_is_limited);
  g_test_add_func ("/viewport/map-cannot-be-lost", test_map_cannot_be_lost);
  g_test_add_func ("/viewport/fit-includes-stray-counters", test_fit_includes_stray_counters);
  g_test_add_func ("/viewport/reveal-moves-only-if-it-must", test_reveal_moves_only_if_it_must);
  return g_test_run ();
}
