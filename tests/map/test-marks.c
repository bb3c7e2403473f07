#include "fixtures.h"
#include "render/map/figure-painter.h"

#define SIDE 256

static AcFigure
figure_of (AcMarkStyle style, const AcVec *points, guint n_points)
{
  return ac_figure_make (&(AcShape){ .kind = AC_SHAPE_MARK, .colour = FIXTURE_RED, .style = style }, points, n_points,
                         1);
}

/* Paints `window` of the plane into its place in an image that shows `whole`. */
static void
paint_part (cairo_t *cr, const AcFigure *figure, AcRect whole, AcRect window)
{
  cairo_save (cr);
  cairo_translate (cr, -whole.x, -whole.y);
  cairo_rectangle (cr, window.x, window.y, window.width, window.height);
  cairo_clip (cr);
  ac_figure_paint (figure, cr, window, false);
  cairo_restore (cr);
}

static int
ink_in (const AcFigure *figure, AcRect box)
{
  cairo_t *cr = fixture_canvas ((int) box.width, (int) box.height);

  paint_part (cr, figure, box, box);

  int white = fixture_count_pixels (cairo_get_target (cr), (AcRect){ 0, 0, box.width, box.height }, 0xffffff, 60);
  cairo_destroy (cr);
  return (int) (box.width * box.height) - white;
}

static void
test_tiles_agree (void)
{
  static const AcVec course[] = { { 20, 40 }, { 230, 70 }, { 200, 220 }, { 60, 190 } };
  AcRect whole = { 0, 0, SIDE, SIDE };

  for (int i = 0; i < 2 * AC_N_MARK_TYPES; i++)
    {
      AcMarkStyle style = { i / 2, .size = "corps", .dashed = i % 2, .curved = true };
      g_auto (AcFigure) figure = figure_of (style, course, G_N_ELEMENTS (course));
      cairo_t *at_once = fixture_canvas (SIDE, SIDE), *in_tiles = fixture_canvas (SIDE, SIDE);
      int unlike = 0;

      paint_part (at_once, &figure, whole, whole);
      for (int tile = 0; tile < 16; tile++)
        paint_part (in_tiles, &figure, whole, (AcRect){ (tile & 3) * 64, (tile >> 2) * 64, 64, 64 });
      for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
        unlike += fixture_difference (fixture_pixel (cairo_get_target (at_once), pixel % SIDE, pixel / SIDE),
                                      fixture_pixel (cairo_get_target (in_tiles), pixel % SIDE, pixel / SIDE))
                  > 64;
      g_assert_cmpint (unlike, <, 4);
      g_assert_cmpint (ink_in (&figure, whole), >, 40);
      cairo_destroy (at_once);
      cairo_destroy (in_tiles);
    }
}

static void
test_teeth_are_on_the_left (void)
{
  g_auto (AcFigure) eastward = figure_of ((AcMarkStyle){ AC_MARK_FRONT }, (AcVec[]){ { 0, 50 }, { 200, 50 } }, 2);

  g_assert_cmpint (ink_in (&eastward, (AcRect){ 0, 30, 200, 16 }), >, 100);
  g_assert_cmpint (ink_in (&eastward, (AcRect){ 0, 54, 200, 16 }), ==, 0);
}

/* Its corners are far beyond what cairo's coordinates hold. */
static void
test_vast_area (void)
{
  g_auto (AcFigure) area =
      figure_of ((AcMarkStyle){ AC_MARK_AREA }, (AcVec[]){ { -4e7, -4e7 }, { 4e7, 4e7 }, { -4e7, 4e7 } }, 3);

  g_assert_cmpint (ink_in (&area, (AcRect){ 0, 110, 100, 100 }), >, 500);
  g_assert_cmpint (ink_in (&area, (AcRect){ 110, 0, 100, 100 }), ==, 0);
}

static void
test_fading (void)
{
  g_auto (AcFigure) line = figure_of ((AcMarkStyle){ AC_MARK_LINE }, (AcVec[]){ { 0, 50 }, { 200, 50 } }, 2);

  g_assert_cmpint (ink_in (&line, (AcRect){ 0, 0, 200, 100 }), >, 400);
  line.faded_percent = 75;
  g_assert_cmpint (ink_in (&line, (AcRect){ 0, 0, 200, 100 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/tiles-agree", test_tiles_agree);
  g_test_add_func ("/marks/teeth-are-on-the-left", test_teeth_are_on_the_left);
  g_test_add_func ("/marks/vast-area", test_vast_area);
  g_test_add_func ("/marks/fading", test_fading);
  return g_test_run ();
}
