#include "fixtures.h"
#include "render/map/brush.h"
#include "render/map/picture.h"
#include "render/map/tile-cache.h"

/* What JPEG may do to a flat colour. */
#define TOLERANCE 4

static void
test_quarters_turn_clockwise (void)
{
  static const AcRgb clockwise[] = { QUARTER_RED, QUARTER_GREEN, QUARTER_YELLOW, QUARTER_BLUE };
  static const AcVec corners[] = { { 0.25, 0.25 }, { 0.75, 0.25 }, { 0.75, 0.75 }, { 0.25, 0.75 } };
  FixturePicture picture = { 1200, 800 };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);

  for (int turns = 0; turns < 4; turns++)
    {
      AcRect window = turns % 2 ? (AcRect){ 0, 0, 240, 360 } : (AcRect){ 0, 0, 360, 240 };

      ground.rotation = 90 * turns;
      cairo_surface_t *image = ac_picture_render (tiles, &ground, 0.3, window);
      for (int i = 0; i < 4; i++)
        {
          AcVec corner = corners[(i + turns) % 4];
          AcRgb seen = fixture_pixel (image, (int) (corner.x * window.width), (int) (corner.y * window.height));

          g_assert_cmpint (fixture_difference (seen, fixture_veiled (clockwise[i])), <=, TOLERANCE);
        }
      cairo_surface_destroy (image);
    }
}

/* At any angle, a square picture covers the square of 0.7 of its side about its centre. */
static void
test_no_seams (void)
{
  static const double scales[] = { 0.23, 0.61, 1, 3.7 };
  FixturePicture picture = { 3001, 3001, .plain = true };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);

  for (int degrees = 0; degrees < 180; degrees += 37)
    for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
      {
        ground.rotation = degrees;
        AcPoint middle = ac_vec_round (ac_rect_centre (ac_picture_sheet (&ground, scales[i])));
        cairo_surface_t *image =
            ac_picture_render (tiles, &ground, scales[i], ac_rect_about (ac_vec (middle), 400, 400));

        g_assert_cmpint (
            fixture_count_pixels (image, (AcRect){ 0, 0, 400, 400 }, fixture_veiled (QUARTER_RED), TOLERANCE), ==,
            160000);
        cairo_surface_destroy (image);
      }
}

static void
test_paper_fills_the_corners (void)
{
  FixturePicture picture = { 200, 200, .plain = true };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);

  /* A diamond 283 across, whose upper left side is the line x + y = 141. */
  ground.rotation = 45;
  cairo_surface_t *image = ac_picture_render (tiles, &ground, 1, (AcRect){ 0, 0, 283, 283 });
  g_assert_cmphex (fixture_pixel (image, 68, 68), ==, AC_MAP_PAPER);
  g_assert_cmpint (fixture_difference (fixture_pixel (image, 73, 73), fixture_veiled (QUARTER_RED)), <=, TOLERANCE);
  cairo_surface_destroy (image);
}

/* 500 dots need level 8 of 200,000 pixels, which is 782 across: four tiles by four. */
static void
test_huge_picture_reads_few_tiles (void)
{
  FixturePicture picture = { 200000, 200000 };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);

  cairo_surface_destroy (ac_picture_render (tiles, &ground, 500.0 / 200000, (AcRect){ 0, 0, 500, 500 }));
  g_assert_cmpint (picture.finest_level_read, ==, 8);
  g_assert_cmpint (picture.reads, ==, 16);
}

/* Of four tiles in a row, one is missing, one is no JPEG, one is cut short and the last is sound. */
static GBytes *
read_damaged_tile (gpointer picture, const char *name, AcTileAddress address)
{
  g_autoptr (GBytes) sound = fixture_read_tile (picture, name, address);

  if (address.column == 0)
    return NULL;
  if (address.column == 1)
    return g_bytes_new_static ("not a picture", 13);
  return g_bytes_new_from_bytes (sound, 0, g_bytes_get_size (sound) / (address.column == 2 ? 2 : 1));
}

static void
test_damaged_tiles_are_blank (void)
{
  FixturePicture picture = { 1024, 256, .plain = true };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (read_damaged_tile, &picture, NULL);
  AcGround ground = fixture_ground (&picture);
  cairo_surface_t *image = ac_picture_render (tiles, &ground, 1, (AcRect){ 0, 0, 1024, 256 });

  for (int column = 0; column < 4; column++)
    g_assert_cmpint (fixture_difference (fixture_pixel (image, column * 256 + 128, 20),
                                         fixture_veiled (column < 3 ? AC_MAP_PAPER : QUARTER_RED)),
                     <=, TOLERANCE);
  cairo_surface_destroy (image);
}

static void
touch_tile (AcTileCache *tiles, int column)
{
  cairo_surface_t *tile = ac_tile_cache_get (tiles, "strip", (AcTileAddress){ 0, column, 0 });

  g_assert_nonnull (tile);
  cairo_surface_destroy (tile);
}

static void
test_cache_forgets_the_least_used (void)
{
  FixturePicture picture = { 100000, 8 };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);

  for (int column = 1; column <= AC_TILE_CACHE_CAPACITY; column++)
    {
      touch_tile (tiles, 0);
      touch_tile (tiles, column);
    }
  touch_tile (tiles, 0);
  g_assert_cmpint (picture.reads, ==, AC_TILE_CACHE_CAPACITY + 1);
  touch_tile (tiles, 1);
  g_assert_cmpint (picture.reads, ==, AC_TILE_CACHE_CAPACITY + 2);
}

static gpointer
touch_many_tiles (gpointer tiles)
{
  for (int i = 0; i < 1000; i++)
    touch_tile (tiles, i * 7 % 300);
  return NULL;
}

static void
test_cache_is_shared_between_threads (void)
{
  FixturePicture picture = { 100000, 8 };
  g_autoptr (AcTileCache) tiles = ac_tile_cache_new (fixture_read_tile, &picture, NULL);
  GThread *other = g_thread_new ("other", touch_many_tiles, tiles);

  touch_many_tiles (tiles);
  g_thread_join (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/quarters-turn-clockwise", test_quarters_turn_clockwise);
  g_test_add_func ("/picture/no-seams", test_no_seams);
  g_test_add_func ("/picture/paper-fills-the-corners", test_paper_fills_the_corners);
  g_test_add_func ("/picture/huge-picture-reads-few-tiles", test_huge_picture_reads_few_tiles);
  g_test_add_func ("/picture/damaged-tiles-are-blank", test_damaged_tiles_are_blank);
  g_test_add_func ("/picture/cache-forgets-the-least-used", test_cache_forgets_the_least_used);
  g_test_add_func ("/picture/cache-is-shared-between-threads", test_cache_is_shared_between_threads);
  return g_test_run ();
}
