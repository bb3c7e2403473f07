#include "app/map/canvas.h"
#include "fixtures.h"
#include "render/map/grid.h"
#include "render/map/scale-bar.h"
#include "render/map/scene-painter.h"

#include <gio/gio.h>
#include <string.h>

static int
count_differences (cairo_t *a, cairo_t *b, int tolerance)
{
  cairo_surface_t *first = cairo_get_target (a);
  cairo_surface_t *second = cairo_get_target (b);
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (first); y++)
    for (int x = 0; x < cairo_image_surface_get_width (first); x++)
      count += fixture_difference (fixture_pixel (first, x, y), fixture_pixel (second, x, y)) > tolerance;
  return count;
}

/* At twice its size the frame is from y = 20 down, and its outline is 4 thick. */
static void
test_every_symbol_shows_in_its_sides_colour (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children ("/org/acetate/Acetate/symbols", 0, NULL);
  g_autoptr (AcEmblems) emblems = ac_emblems_new (AC_VECTORS);

  g_assert_true (g_strv_contains ((const char *const *) files, "unknown.svg"));
  for (char **file = files; *file; file++)
    {
      g_autofree char *name = g_strndup (*file, strlen (*file) - strlen (".svg"));
      bool is_size = g_str_has_prefix (name, "size-");
      AcEmblem emblem = { is_size ? NULL : name, is_size ? name + strlen ("size-") : NULL, .colour = FIXTURE_RED };
      AcRect inside = is_size ? (AcRect){ 0, 0, 96, 19 } : (AcRect){ 6, 26, 84, 52 };
      cairo_t *cr = fixture_canvas (96, 84);

      g_test_message ("%s", name);
      ac_emblems_paint_flat (emblems, cr, emblem, (AcRect){ 0, 20, 96, 64 }, FIXTURE_RED);
      g_assert_cmpint (fixture_count_pixels (cairo_get_target (cr), inside, FIXTURE_RED, 8), >, 20);
      g_assert_cmpint (fixture_count_pixels (cairo_get_target (cr), inside, 0, 40), ==, 0);
      cairo_destroy (cr);
    }
}

static void
test_scale_bar_is_a_round_distance (void)
{
  static const struct
  {
    double scale, metres;
  } cases[] = { { 0.08, 2000 }, { 0.11, 1000 }, { 0.3, 500 }, { 7, 20 }, { 0.0003, 500000 } };
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AcGround ground = { .calibrated = i % 2 };
      AcScaleBar scale_bar =
          ac_scale_bar_make (lettering, &(AcScene){ ground }, cases[i].scale, 200, (AcVec){ 0, 100 });

      g_assert_cmpfloat_with_epsilon (scale_bar.metres, cases[i].metres, 1e-6);
      g_assert_cmpfloat_with_epsilon (scale_bar.bar.width, cases[i].metres * cases[i].scale, 1e-6);
      g_assert_true (scale_bar.provisional != ground.calibrated);
      g_assert_true (ac_rect_encloses (scale_bar.plate, scale_bar.bar));
    }
}

static int
longest_run_of_ink (cairo_surface_t *image, AcRect box)
{
  int longest = 0;

  for (int y = (int) box.y; y < box.y + box.height; y++)
    longest = MAX (longest, fixture_count_pixels (image, (AcRect){ box.x, y, box.width, 1 }, AC_RGB_INK, 100));
  return longest;
}

/* 10 km in 500 points is 50 points a kilometre; a bar of 2 km is then 100 points, or 300 dots here. */
static void
test_printed_scale_bar_is_true (void)
{
  FixturePicture picture = { 10000, 5000 };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);
  g_autoptr (AcScene) scene = ac_scene_new (&ground);
  cairo_t *cr = fixture_canvas (1560, 1260);
  cairo_surface_t *page = cairo_get_target (cr);

  cairo_scale (cr, 3, 3);
  ac_paint_map_extract (cr, tiles, scene, (AcRect){ 0, 0, 10000, 5000 }, (AcRect){ 10, 10, 500, 400 });
  g_assert_cmpfloat_with_epsilon (longest_run_of_ink (page, (AcRect){ 40, 1100, 700, 120 }), 300, 1.5);

  /* The red quarter is 5 km wide, less the frame's line of two dots. Nothing strays outside the frame. */
  g_assert_cmpfloat_with_epsilon (
      fixture_count_pixels (page, (AcRect){ 0, 400, 1560, 1 }, fixture_veiled (QUARTER_RED), 60), 748, 3);
  g_assert_cmpint (fixture_count_pixels (page, (AcRect){ 0, 0, 30, 1260 }, AC_MAP_WHITE, 0), ==, 37800);
  cairo_destroy (cr);
}

static bool
has_line_at (cairo_t *cr, int x, int y)
{
  return fixture_pixel (cairo_get_target (cr), x, y) != AC_MAP_WHITE;
}

/* At 31¼ pixels a kilometre every second line is drawn: easting 42 is 1 km in, and northing 68 is 3.5 km down. */
static void
test_grid_thins_to_even_numbers (void)
{
  AcGround ground = {
    .width_px = 1000, .height_px = 450, .metres_per_pixel = 10, .grid = true, .grid_east = 41, .grid_north = 67
  };
  cairo_t *cr = fixture_canvas (400, 200);

  ac_paint_grid_lines (cr, &ground, 1 / 32.0, (AcRect){ 0, 0, 400, 200 }, 1);
  g_assert_false (has_line_at (cr, 31, 5));

  ground.calibrated = true;
  ac_paint_grid_lines (cr, &ground, 1 / 32.0, (AcRect){ 0, 0, 400, 200 }, 1);
  g_assert_true (has_line_at (cr, 31, 5) && has_line_at (cr, 93, 5) && has_line_at (cr, 5, 109));
  g_assert_false (has_line_at (cr, 62, 5) || has_line_at (cr, 5, 78) || has_line_at (cr, 31, 150));
  g_assert_cmpint (ac_grid_step (0.1), ==, 1);
  g_assert_cmpint (ac_grid_step (0.001), ==, 50);
  cairo_destroy (cr);
}

static AcScene *
busy_scene (void)
{
  AcScene *scene = fixture_scene ();

  for (int kind = AC_SHAPE_PENCIL; kind <= AC_SHAPE_RANGE; kind++)
    {
      AcPoint way[] = { { 200, 180 + 10 * kind }, { 30 * kind, 20 }, { 390, 50 * kind }, { AC_MAX_METRES, 9000 } };

      ac_scene_add_shape (scene, kind, FIXTURE_RED, way, kind < AC_SHAPE_DOT ? 4 : 1)->radius = 150;
    }
  ac_scene_add_shape (scene, AC_SHAPE_RANGE, FIXTURE_BLUE, &(AcPoint){ -5000, 200 }, 1)->radius = 5300;
  fixture_counter (scene, 210, 290, "Across the join")->selected = true;
  return scene;
}

static void
paint_window (cairo_t *cr, const AcPaintbox *paintbox, const AcLayout *layout, AcRect window)
{
  cairo_save (cr);
  ac_brush_rectangle (cr, window);
  cairo_clip (cr);
  ac_paint_layout (cr, paintbox, layout, window);
  cairo_restore (cr);
}

static void
test_windows_join_invisibly (void)
{
  g_autoptr (AcScene) scene = busy_scene ();
  g_auto (AcPaintbox) paintbox = ac_paintbox_make (1);
  g_autoptr (AcLayout) layout = ac_layout_new (scene, 1, paintbox.lettering, NULL);
  cairo_t *whole = fixture_canvas (400, 400);
  cairo_t *pieces = fixture_canvas (400, 400);

  paint_window (whole, &paintbox, layout, (AcRect){ 0, 0, 400, 400 });
  for (int y = 0; y < 400; y += 100)
    for (int x = 0; x < 400; x += 100)
      paint_window (pieces, &paintbox, layout, (AcRect){ x, y, 100, 100 });

  /* Antialiasing may differ a little; a dash out of step would differ by the whole depth of its ink. */
  g_assert_cmpint (count_differences (whole, pieces, 70), ==, 0);
  cairo_destroy (whole);
  cairo_destroy (pieces);
}

static void
note_improvement (gpointer improved)
{
  *(bool *) improved = true;
}

static cairo_t *
paint_canvas (AcCanvas *canvas, double scale)
{
  cairo_t *cr = fixture_canvas (400, 400);

  while (!ac_canvas_paint (canvas, cr, scale, (AcRect){ 0, 0, 400, 400 }))
    g_main_context_iteration (NULL, TRUE);
  return cr;
}

static void
test_nothing_of_an_old_scene_remains (void)
{
  g_autoptr (AcScene) secret = busy_scene ();
  g_autoptr (AcScene) open = fixture_scene ();
  bool improved = false;
  AcCanvas *used = ac_canvas_new (note_improvement, &improved);
  AcCanvas *fresh = ac_canvas_new (note_improvement, &improved);

  ac_canvas_set_scene (used, secret);
  cairo_destroy (paint_canvas (used, 1));
  cairo_destroy (paint_canvas (used, 1.1));
  g_assert_false (ac_canvas_set_scene (used, open));
  ac_canvas_set_scene (fresh, open);

  cairo_t *after = paint_canvas (used, 1.1);
  cairo_t *never = paint_canvas (fresh, 1.1);
  g_assert_cmpint (count_differences (after, never, 0), ==, 0);
  cairo_destroy (after);

  /* Old pixels that are kept to stand in are replaced too. */
  ac_canvas_set_scene (used, secret);
  cairo_destroy (paint_canvas (used, 1.1));
  ac_canvas_move_on (used);
  ac_canvas_set_scene (used, open);
  after = paint_canvas (used, 1.1);
  g_assert_cmpint (count_differences (after, never, 0), ==, 0);
  cairo_destroy (after);
  cairo_destroy (never);
  ac_canvas_free (used);
  ac_canvas_free (fresh);
}

/* The red quarter ends at x = 208. The overview is a sixteenth of the size, so in it that edge is a blur. */
static bool
edge_is_sharp (AcCanvas *canvas)
{
  cairo_t *cr = fixture_canvas (256, 8);

  cairo_translate (cr, -3888, 0);
  ac_canvas_paint (canvas, cr, 1, (AcRect){ 3888, 0, 256, 8 });
  AcRgb seen = fixture_pixel (cairo_get_target (cr), 206, 4);
  cairo_destroy (cr);
  return fixture_difference (seen, fixture_veiled (QUARTER_RED)) < 12;
}

static void
test_picture_sharpens_and_outlives_scenes (void)
{
  FixturePicture *picture = g_memdup2 (&(FixturePicture){ 8192, 1024 }, sizeof (FixturePicture));
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, picture, g_free);
  AcGround ground = fixture_ground (picture);
  g_autoptr (AcScene) first = ac_scene_new (&ground);
  g_autoptr (AcScene) second = ac_scene_new (&ground);
  bool improved = false;
  AcCanvas *canvas = ac_canvas_new (note_improvement, &improved);

  ac_canvas_set_tiles (canvas, tiles);
  ac_canvas_set_scene (canvas, first);
  g_assert_false (edge_is_sharp (canvas));
  while (!improved)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (edge_is_sharp (canvas));
  ac_canvas_set_scene (canvas, second);
  g_assert_true (edge_is_sharp (canvas));

  /* The surrounding tiles are still being made, and that work must come back safely to no canvas. */
  ac_canvas_free (canvas);
  g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painting/every-symbol-shows-in-its-sides-colour", test_every_symbol_shows_in_its_sides_colour);
  g_test_add_func ("/painting/scale-bar-is-a-round-distance", test_scale_bar_is_a_round_distance);
  g_test_add_func ("/painting/printed-scale-bar-is-true", test_printed_scale_bar_is_true);
  g_test_add_func ("/painting/grid-thins-to-even-numbers", test_grid_thins_to_even_numbers);
  g_test_add_func ("/painting/windows-join-invisibly", test_windows_join_invisibly);
  g_test_add_func ("/painting/nothing-of-an-old-scene-remains", test_nothing_of_an_old_scene_remains);
  g_test_add_func ("/painting/picture-sharpens-and-outlives-scenes", test_picture_sharpens_and_outlives_scenes);
  return g_test_run ();
}
